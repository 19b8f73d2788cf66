//! A short program of our own, which answers with a last line of JSON.

use std::io::{self, Read, Write};
use std::time::Duration;

use serde::de::DeserializeOwned;

use crate::child::{Child, Pipes};

/// A first start can be slow, with a cold disk or a virus scanner.
const PATIENCE: Duration = Duration::from_secs(20);
const OUTPUT_BYTES: u64 = 1 << 20;
const CAUSE_CHARACTERS: usize = 300;

pub(super) struct Failure {
    pub cause: String,
    pub status: Option<i32>,
}

pub(super) fn run<T: DeserializeOwned>(
    started: io::Result<(Child, Pipes)>,
    input: &str,
) -> Result<T, Failure> {
    let failure = |cause, status| Failure { cause, status };
    let (child, (mut stdin, stdout, stderr)) =
        started.map_err(|error| failure(error.to_string(), None))?;
    let said = child.within(PATIENCE, move || {
        // One that has failed already does not read, and says why.
        let _ = stdin.write_all(input.as_bytes());
        drop(stdin);
        (last_line(stdout), last_line(stderr))
    });
    let Some((answer, complaint)) = said else {
        let cause = format!("no answer within {} s", PATIENCE.as_secs());
        return Err(failure(cause, None));
    };
    serde_json::from_str(&answer).map_err(|_| {
        let status = child.await_exit();
        let cause = match status {
            _ if !complaint.is_empty() => complaint.chars().take(CAUSE_CHARACTERS).collect(),
            Some(status) if !status.success() => status.to_string(),
            _ => "it does not answer as Python does".to_owned(),
        };
        failure(cause, status.and_then(|status| status.code()))
    })
}

fn last_line(pipe: impl Read) -> String {
    let mut bytes = Vec::new();
    let _ = pipe.take(OUTPUT_BYTES).read_to_end(&mut bytes);
    let text = String::from_utf8_lossy(&bytes);
    text.trim().lines().last().unwrap_or_default().to_owned()
}
