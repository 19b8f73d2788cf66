//! From what QuickJS throws to the fault that a pupil reads.

use podhradi_arena::FaultReason;
use rquickjs::{Ctx, Error, Exception, Value};

use super::failure::Failure;
use super::stack::Stack;
use super::{call, console};
use crate::script::cleaning::excerpt;

impl Failure {
    pub fn of_error(context: &Ctx<'_>, error: &Error) -> Self {
        let thrown = context.catch();
        let field = |name: &str| thrown.as_object()?.get::<_, Option<String>>(name).ok()?;
        let (mistake, noted) = call::with(|call| (call.mistake.take(), call.thrown.take()));
        // With no memory left even for an error, QuickJS throws null.
        let is_full = thrown.is_null() && noted.is_none();
        let traced = thrown.is_error().then(|| field("stack")).flatten();
        let stack = traced.map(Stack).or(noted).unwrap_or_default();
        if let Some(excess) = call::passed_limit(context, &stack) {
            return excess;
        }
        let (kind, message) = match field("message") {
            _ if !error.is_exception() => (None, error.to_string()),
            Some(message) => (field("name"), message),
            None if thrown.is_string() => (None, thrown.get().unwrap_or_default()),
            None => (None, console::quote(&thrown)),
        };
        let (line, mut calls) = (stack.line(), stack.calls());
        let reason = match (kind.as_deref(), message.as_str(), mistake) {
            _ if is_full => FaultReason::OutOfMemory { line },
            (Some("InternalError"), "out of memory", _) => FaultReason::OutOfMemory { line },
            (Some("RangeError"), "Maximum call stack size exceeded", _) => {
                FaultReason::TooDeep { line }
            }
            (_, _, Some((said, reason))) if said == message => reason,
            (kind, ..) => FaultReason::Raised {
                kind: excerpt(kind.unwrap_or("Error")),
                message: excerpt(&message),
                line,
            },
        };
        if let (Some(call), Some(line)) = (calls.last_mut(), reason.line()) {
            call.line = line;
        }
        Self { reason, calls }
    }
}

/// Throws an error that, unless the bot catches it, becomes a fault for this `reason`.
pub fn throw(context: &Ctx<'_>, reason: FaultReason) -> Error {
    let message = excerpt(&reason.to_string());
    let error = Exception::from_message(context.clone(), &message);
    call::with(|call| call.mistake = Some((message, reason)));
    error.map_or_else(|error| error, Exception::throw)
}

/// The hook on what `score` returns.
pub fn check_score(score: Value<'_>, line: u32) -> rquickjs::Result<Value<'_>> {
    let is_mistake = match score.as_string() {
        // As from `move.to + move.captures`. Other text may be meant to be compared.
        Some(text) => text.to_string_lossy()?.contains("[object Object]"),
        None => score.is_undefined() || score.as_float().is_some_and(f64::is_nan),
    };
    if !is_mistake {
        return Ok(score);
    }
    let (text, line) = (console::quote(&score), Some(line));
    Err(throw(score.ctx(), FaultReason::NotAScore { text, line }))
}

/// The hook on `throw`.
pub fn note_throw(thrown: Value<'_>) -> Value<'_> {
    let stack = (!thrown.is_error()).then(|| Stack::here(thrown.ctx()));
    call::with(|call| call.thrown = stack);
    thrown
}
