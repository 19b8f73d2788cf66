//! The call under way: its output, its random numbers, and why it has to stop.

use std::cell::RefCell;

use cpu_time::ProcessTime;
use podhradi_arena::{FaultReason, Printed, Script};
use podhradi_game::Chance;
use serde_json::Value;

use crate::script::protocol::{Answer, Request};

struct Call {
    seconds: f64,
    /// Read when QuickJS first asks whether to stop, so that a quick call pays for no clock.
    began: Option<ProcessTime>,
    is_late: bool,
    printed: usize,
    output: Vec<Printed>,
    chance: Chance,
}

thread_local! {
    static CALL: RefCell<Option<Call>> = const { RefCell::new(None) };
}

fn with<T: Default>(work: impl FnOnce(&mut Call) -> T) -> T {
    CALL.with_borrow_mut(|call| call.as_mut().map(work).unwrap_or_default())
}

pub fn begin(request: &Request) {
    CALL.set(Some(Call {
        seconds: request.time,
        began: None,
        is_late: false,
        printed: 0,
        output: Vec::new(),
        chance: Chance::new(request.seed),
    }));
}

/// A script that swallowed the error of a limit is at fault all the same.
pub fn finish(result: Result<Value, FaultReason>) -> Answer {
    let call = CALL.take().expect("a call has begun");
    let line = result.as_ref().err().and_then(FaultReason::line);
    let result = match result {
        _ if call.is_late => Err(FaultReason::Endless {
            milliseconds: 0,
            line,
        }),
        _ if call.printed > Script::OUTPUT_BYTES => Err(FaultReason::TooMuchOutput { line }),
        result => result,
    };
    Answer {
        result,
        calls: Vec::new(),
        output: call.output,
        slept: 0.0,
    }
}

pub fn must_stop() -> bool {
    with(|call| {
        let began = call.began.get_or_insert_with(ProcessTime::now);
        call.is_late |= began.elapsed().as_secs_f64() > call.seconds;
        call.is_late || call.printed > Script::OUTPUT_BYTES
    })
}

/// Keeps a line beside the call, unless that is too much.
pub fn print(text: &str) {
    with(|call| {
        let room = Script::OUTPUT_BYTES.saturating_sub(call.printed);
        call.printed += text.len() + 1;
        if room > 0 {
            let text = text[..text.floor_char_boundary(room)].to_owned();
            call.output.push(Printed { line: None, text });
        }
    });
}

/// From 0 up to 1.
pub fn random() -> f64 {
    with(|call| call.chance.fraction())
}
