//! The process of one script.
//!
//! The caller uses the pipes directly, with no threads between, at half the cost of a decision. A
//! script that blocks them is killed for its time.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::time::Duration;

use podhradi_arena::{Call, Fault, FaultReason, Script, ScriptLanguage};

use super::cleaning::{clean, clean_calls};
use super::protocol::{ANSWER_BYTES, Answer, Request, Task, opening, write_request};
use crate::child::{self, Child, Output};
use crate::{confinement, python};

/// However the meter is misled, a call ends after this many times its allowance on the wall clock.
const PATIENCE: u32 = 10;
const LEAST_PATIENCE: Duration = Duration::from_secs(30);

pub(super) struct Link {
    child: Child,
    pipes: (Box<dyn Write + Send>, BufReader<Output>, Output),
    /// What is yet to be sent, and then the answer.
    line: Vec<u8>,
}

impl Link {
    pub(super) fn start(script: &Script) -> Result<Self, FaultReason> {
        let is_python = script.language() == ScriptLanguage::Python;
        let (name, started) = match is_python {
            true => ("Python", python::spawn(python::RUNNER)),
            false => ("JavaScript", confinement::spawn_javascript()),
        };
        let (child, (requests, answers, errors)) =
            started.map_err(|error| child::cannot_start(name, &error))?;
        child.start_meter(is_python);
        let line = opening(script);
        let pipes = (requests, BufReader::new(answers), errors);
        Ok(Self { child, pipes, line })
    }

    /// The answer, and the time that it took. After an error the process has ended.
    pub(super) fn exchange(
        &mut self,
        task: Task,
        seed: u64,
        allowance: Duration,
        write_data: impl FnOnce(&mut Vec<u8>),
    ) -> (Result<Answer, Fault>, Duration) {
        let (line, (requests, answers, _)) = (&mut self.line, &mut self.pipes);
        let time = allowance.as_secs_f64();
        write_request(line, &Request { task, seed, time }, write_data);
        let patience = allowance.saturating_mul(PATIENCE).max(LEAST_PATIENCE);
        self.child.meter(|meter| meter.begin(allowance));
        let answer = self.child.within(patience, || -> io::Result<Answer> {
            requests.write_all(line)?;
            line.clear();
            answers.take(ANSWER_BYTES).read_until(b'\n', line)?;
            Ok(clean(serde_json::from_slice(line)?))
        });
        let is_flood = line.len() as u64 == ANSWER_BYTES;
        line.clear();
        line.shrink_to(Script::OUTPUT_BYTES);
        let slept = answer
            .iter()
            .flatten()
            .next()
            .map_or(0.0, |answer| answer.slept);
        let slept = Duration::try_from_secs_f64(slept).unwrap_or_default();
        let spent = self.child.meter(|meter| meter.end(slept));
        let reason = match answer {
            Some(Ok(answer)) => return (Ok(answer), spent),
            _ if self.child.meter(|meter| meter.is_too_large) => {
                FaultReason::OutOfMemory { line: None }
            }
            Some(Err(_)) if is_flood => FaultReason::TooMuchOutput { line: None },
            Some(Err(_)) => child::ending(self.child.await_exit()),
            None => FaultReason::Endless {
                milliseconds: allowance.as_millis() as u64,
                line: None,
            },
        };
        self.child.kill();
        let mut errors = Vec::new();
        let _ = self.pipes.2.read_to_end(&mut errors);
        (
            Err(autopsy(reason, &String::from_utf8_lossy(&errors))),
            spent,
        )
    }
}

/// Learns what it can from the last words of a process that had no chance to answer.
fn autopsy(reason: FaultReason, errors: &str) -> Fault {
    let calls = dumped_calls(errors);
    let line = calls.last().map(|call| call.line);
    let says = |words: &str| errors.contains(words);
    let reason = match reason {
        FaultReason::Endless { milliseconds, .. } => FaultReason::Endless { milliseconds, line },
        _ if says("memory allocation of") || says("capacity overflow") || says("MemoryError") => {
            FaultReason::OutOfMemory { line }
        }
        // Python cuts a dump short after a hundred calls.
        _ if says("overflowed its stack") || says("\n  ...\n") => FaultReason::TooDeep { line },
        _ => {
            return Fault {
                calls,
                ..Fault::from(reason).after(errors)
            };
        }
    };
    Fault {
        calls,
        ..reason.into()
    }
}

/// Reads the last stack that Python's `faulthandler` has written. That works even within one long
/// operation, such as a sum without end, where no handler of ours gets to run.
fn dumped_calls(errors: &str) -> Vec<Call> {
    let dump = errors
        .rsplit("(most recent call first)")
        .next()
        .unwrap_or_default();
    let call = |text: &str| {
        let (line, function) = text
            .strip_prefix("  File \"bot.py\", line ")?
            .split_once(" in ")?;
        let (line, function) = (line.parse().ok()?, function.replace("<module>", ""));
        Some(Call { function, line })
    };
    clean_calls(dump.lines().rev().filter_map(call).collect())
}
