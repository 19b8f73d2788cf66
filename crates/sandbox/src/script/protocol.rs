//! The lines between a script's process and ours. Both sides are one program, so they need no
//! version.
//!
//! The child gets an [`Opening`], and then gives one [`Answer`] for each request. A request is a
//! [`Request`], a tab, and JSON that only the interpreter parses.

use podhradi_arena::{Call, FaultReason, Printed};
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Serialize, Deserialize)]
pub(crate) struct Opening {
    pub(crate) source: String,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Request {
    pub(crate) task: Task,
    /// For its random numbers. Python is seeded only at the top of the file.
    pub(crate) seed: u64,
    /// The seconds after which the child stops itself.
    pub(crate) time: f64,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Task {
    /// Runs the file from its top with fresh globals, and answers whether it defines `ended`. The
    /// data is null, or an object whose fields belong in every position from now on.
    Start,
    /// Like `Start`, but keeps the globals and runs nothing.
    Resume,
    /// With the position and the moves. Answers with an index.
    Choose,
    /// Calls this function with a list of arguments.
    Call(String),
}

pub(crate) fn read_request(line: &str) -> serde_json::Result<(Request, &str)> {
    let (request, data) = line.split_once('\t').unwrap_or((line, ""));
    Ok((serde_json::from_str(request)?, data))
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Answer {
    pub(crate) result: Result<Value, FaultReason>,
    /// Of a fault, outermost first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) calls: Vec<Call>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) output: Vec<Printed>,
    /// In seconds.
    #[serde(default)]
    pub(crate) slept: f64,
}
