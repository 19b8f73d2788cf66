//! The lines between the arena and `podhradi-sandbox`. Both are one program, so they need no
//! version.
//!
//! The child gets an [`Opening`], and then gives one [`Answer`] for each request. A request is a
//! [`Request`], a tab, and JSON that only the interpreter parses.

use std::ffi::OsString;
use std::sync::OnceLock;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::bot::reply;
use crate::{FaultReason, Script, ScriptLanguage};

/// Room for any message of an interpreter.
const EXCERPT_CHARACTERS: usize = 300;

/// How to start the child.
pub struct Launcher {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    pub has_python: bool,
}

static LAUNCHER: OnceLock<Launcher> = OnceLock::new();

/// The first call decides.
pub fn install(launcher: Launcher) {
    let _ = LAUNCHER.set(launcher);
}

pub(super) fn launcher() -> Option<&'static Launcher> {
    LAUNCHER.get()
}

#[derive(Serialize, Deserialize)]
pub struct Opening {
    pub language: ScriptLanguage,
    pub source: String,
    /// The processor time for one call.
    pub time: Duration,
}

#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Runs the script from its top, and answers whether it defines `ended`.
    Load { seed: u64 },
    /// With an object whose fields belong in every position from now on.
    Share,
    /// With the position and the moves. Answers with an index.
    Choose { seed: u64 },
    /// With the arguments.
    Call { function: String, seed: u64 },
}

impl Request {
    pub fn seed(&self) -> u64 {
        match *self {
            Self::Load { seed } | Self::Choose { seed } | Self::Call { seed, .. } => seed,
            Self::Share => 0,
        }
    }

    pub fn time(&self, for_a_call: Duration) -> Duration {
        match self {
            Self::Load { .. } => for_a_call.saturating_add(Script::START_TIME),
            _ => for_a_call,
        }
    }
}

pub fn read_request(line: &str) -> serde_json::Result<(Request, &str)> {
    let (request, data) = line.split_once('\t').unwrap_or((line, ""));
    Ok((serde_json::from_str(request)?, data))
}

#[derive(Serialize, Deserialize)]
pub struct Answer {
    pub result: Result<Value, FaultReason>,
    pub output: String,
}

/// The start of a script's text, fit for one line of a message.
pub fn excerpt(text: &str) -> String {
    reply::shorten(text.as_bytes(), EXCERPT_CHARACTERS).replace('\n', " ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutants::mutants;

    const PIECES: [&[u8]; 8] = [
        b"\t",
        b"\"",
        b"-",
        b"null",
        b"\\n",
        b"\\u001b[2J",
        b"18446744073709551615",
        &[b'['; 400],
    ];

    #[test]
    fn a_mutated_request_is_refused_or_keeps_its_data_whole() {
        let sample = b"{\"Call\":{\"function\":\"solve\",\"seed\":7}}\t[1]";
        let mut read = 0;
        for line in mutants(sample, &PIECES) {
            let line = String::from_utf8_lossy(&line);
            if let Ok((_, data)) = read_request(&line) {
                assert!(line.ends_with(data), "{line}");
                read += 1;
            }
        }
        assert!(read > 0);
    }

    #[test]
    fn a_mutated_answer_is_refused_or_its_fault_fits_one_line() {
        let sample = br#"{"result":{"Err":{"code":"raised","kind":"Error","message":"no such move","line":3}},"output":""}"#;
        let mut read = 0;
        for line in mutants(sample, &PIECES) {
            let answer = serde_json::from_slice::<Answer>(&line);
            if let Ok(Err(reason)) = answer.map(|answer| answer.result) {
                let text = excerpt(&reason.to_string());
                assert!(text.chars().count() <= EXCERPT_CHARACTERS + 1, "{text}");
                assert!(!text.contains(['\n', '\x1b']), "{text}");
                read += 1;
            }
        }
        assert!(read > 0);
    }
}
