//! The lines between a script's process and ours. Both sides are one program, so they need no
//! version.
//!
//! The child gets an [`Opening`], and then gives one [`Answer`] for each request. A request is a
//! [`Request`], a tab, and JSON that only the interpreter parses.

use podhradi_arena::{Call, FaultReason, Printed, Script};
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

/// Above any real result, such as the moves through the largest maze.
pub(crate) const ANSWER_BYTES: u64 = 16 << 20;

/// The first line that a child gets.
pub(crate) fn opening(script: &Script) -> Vec<u8> {
    let source = script.source().to_owned();
    let mut line = serde_json::to_vec(&Opening { source }).expect("it is plain data");
    line.push(b'\n');
    line
}

pub(crate) fn write_request(
    line: &mut Vec<u8>,
    request: &Request,
    write_data: impl FnOnce(&mut Vec<u8>),
) {
    serde_json::to_writer(&mut *line, request).expect("it is plain data");
    line.push(b'\t');
    write_data(line);
    line.push(b'\n');
}

#[cfg(feature = "quickjs")]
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
    /// The cells of its calls of `visit`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) visits: Vec<[u8; 2]>,
    /// In seconds.
    #[serde(default)]
    pub(crate) slept: f64,
}
