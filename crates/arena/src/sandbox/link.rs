//! The child process of a sandbox.
//!
//! Unlike an outside bot it is our own code, which always reads its input and times itself. So the
//! caller uses the pipes directly, with no threads between, at half the cost of a decision.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command};
use std::time::Duration;

use serde::Serialize;

use super::protocol::{self, Answer, Opening, Request};
use crate::bot::child::{self, Child};
use crate::{Fault, FaultReason, Script};

/// Above any real result, such as the moves through the largest maze.
const ANSWER_BYTES: u64 = 16 << 20;
/// The child counts processor time. It is given up for stuck after this many times as long.
const PATIENCE: u32 = 10;
const LEAST_PATIENCE: Duration = Duration::from_secs(30);
/// What a program may need to be loaded at all, or, in the Python package, to be found.
const INHERITED: [&str; 5] = [
    "SYSTEMROOT",
    "PATH",
    "LD_LIBRARY_PATH",
    "DYLD_LIBRARY_PATH",
    "PYTHONHOME",
];

pub(super) struct Link {
    child: Child,
    requests: ChildStdin,
    answers: BufReader<ChildStdout>,
    errors: ChildStderr,
    time: Duration,
    line: Vec<u8>,
}

impl Link {
    pub(super) fn start(script: &Script, time: Duration) -> Result<Self, FaultReason> {
        let launcher = protocol::launcher().expect("there is no script without one");
        let mut command = Command::new(&launcher.program);
        let inherited = INHERITED.map(|name| Some((name, std::env::var_os(name)?)));
        command.args(&launcher.arguments).env_clear();
        command.envs(inherited.into_iter().flatten());
        let (child, (mut requests, answers, errors)) = Child::spawn(command).map_err(|error| {
            FaultReason::cannot_start(&launcher.program.to_string_lossy(), &error)
        })?;
        let opening = Opening {
            language: script.language(),
            source: script.source().to_owned(),
            time,
        };
        let opening = serde_json::to_string(&opening).expect("it is plain data") + "\n";
        // A failure shows in the first exchange, with what the child said.
        child.within(LEAST_PATIENCE, || {
            requests.write_all(opening.as_bytes()).ok()
        });
        Ok(Self {
            child,
            requests,
            answers: BufReader::new(answers),
            errors,
            time,
            line: Vec::new(),
        })
    }

    /// After an error the process has ended.
    pub(super) fn exchange(
        &mut self,
        request: &Request,
        data: &impl Serialize,
    ) -> Result<Answer, Fault> {
        let line = &mut self.line;
        line.clear();
        let patience = request.time(self.time).saturating_mul(PATIENCE);
        let patience = patience.max(LEAST_PATIENCE);
        let answer = self.child.within(patience, || -> io::Result<Answer> {
            serde_json::to_writer(&mut *line, request)?;
            line.push(b'\t');
            serde_json::to_writer(&mut *line, data)?;
            line.push(b'\n');
            self.requests.write_all(line)?;
            line.clear();
            (&mut self.answers)
                .take(ANSWER_BYTES)
                .read_until(b'\n', line)?;
            Ok(serde_json::from_slice(line)?)
        });
        let reason = match answer {
            Some(Ok(answer)) => return Ok(answer),
            Some(Err(_)) if line.len() as u64 == ANSWER_BYTES => {
                FaultReason::TooMuchOutput { line: None }
            }
            Some(Err(_)) => child::ending(self.child.await_exit()),
            None => FaultReason::TimedOut {
                milliseconds: patience.as_millis() as u64,
            },
        };
        self.child.kill();
        let errors = io::read_to_string(&mut self.errors).unwrap_or_default();
        // The last words of Rust's runtime, where an interpreter had no chance to report.
        Err(
            if errors.contains("memory allocation of") || errors.contains("capacity overflow") {
                FaultReason::OutOfMemory { line: None }.into()
            } else if errors.contains("overflowed its stack") {
                FaultReason::TooDeep { line: None }.into()
            } else {
                Fault::from(reason).after(&errors)
            },
        )
    }
}
