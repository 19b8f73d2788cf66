use serde_json::Value;

use super::{Fault, Printed};

/// What a maze solver did with one maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SolverRun {
    /// What it returned: `null` for nothing.
    pub result: Result<Value, Fault>,
    /// What it printed. A fault has its own copy of the end.
    pub output: Vec<Printed>,
    /// The column and row of each call of `visit`, in order.
    pub visits: Vec<[u8; 2]>,
}

impl SolverRun {
    /// Later calls of `visit` are not kept.
    pub const MOST_VISITS: usize = 100_000;
}

impl From<Fault> for SolverRun {
    fn from(fault: Fault) -> Self {
        Self {
            result: Err(fault),
            output: Vec::new(),
            visits: Vec::new(),
        }
    }
}
