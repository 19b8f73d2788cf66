//! The call under way: its output, its random numbers, and why it has to stop.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use podhradi_arena::protocol::Answer;
use podhradi_arena::{FaultReason, Script};
use podhradi_game::Chance;
use serde_json::Value;

/// A limit that a call has passed.
#[derive(Clone, Copy)]
pub enum Excess {
    Time,
    Memory,
    Output,
}

pub struct Call {
    pub time: Duration,
    /// The processor time that the watchdog has counted, once it has seen this call.
    pub spent: Option<Duration>,
    pub excess: Option<Excess>,
    output: String,
    chance: Chance,
}

static CALL: Mutex<Option<Call>> = Mutex::new(None);

pub fn current() -> MutexGuard<'static, Option<Call>> {
    CALL.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn begin(seed: u64, time: Duration) {
    *current() = Some(Call {
        time,
        spent: None,
        excess: None,
        output: String::new(),
        chance: Chance::new(seed),
    });
}

/// Answers the call. A script that swallowed the error of a limit is at fault all the same.
pub fn finish(result: Result<Value, FaultReason>) -> io::Result<()> {
    current().take().map_or(Ok(()), |call| call.answer(result))
}

pub fn must_stop() -> bool {
    current().as_ref().is_some_and(|call| call.excess.is_some())
}

/// Keeps `text` beside the call, unless that is too much.
pub fn print(text: &str) {
    if let Some(call) = &mut *current() {
        let room = Script::OUTPUT_BYTES - call.output.len();
        call.output += &text[..text.floor_char_boundary(room)];
        if text.len() > room {
            call.excess.get_or_insert(Excess::Output);
        }
    }
}

/// From 0 up to 1.
pub fn random() -> f64 {
    current()
        .as_mut()
        .map_or(0.0, |call| call.chance.fraction())
}

impl Call {
    fn answer(self, result: Result<Value, FaultReason>) -> io::Result<()> {
        let line = result.as_ref().err().and_then(FaultReason::line);
        let milliseconds = self.time.as_millis() as u64;
        let result = match self.excess {
            Some(Excess::Time) => Err(FaultReason::Endless { milliseconds, line }),
            Some(Excess::Memory) => Err(FaultReason::OutOfMemory { line }),
            Some(Excess::Output) => Err(FaultReason::TooMuchOutput { line }),
            None => result,
        };
        let output = self.output;
        let mut answer = serde_json::to_vec(&Answer { result, output })?;
        answer.push(b'\n');
        io::stdout().write_all(&answer)
    }

    /// Answers that a limit was passed at `line`, and ends the process, which no script can catch.
    pub fn abandon(self, line: Option<u32>) -> ! {
        let _ = self.answer(Err(FaultReason::OutOfMemory { line }));
        std::process::exit(1)
    }
}
