//! Why a call failed, and where.

use podhradi_arena::{Call, FaultReason};

pub struct Failure {
    pub reason: FaultReason,
    pub calls: Vec<Call>,
}

impl From<FaultReason> for Failure {
    fn from(reason: FaultReason) -> Self {
        let calls = Vec::new();
        Self { reason, calls }
    }
}
