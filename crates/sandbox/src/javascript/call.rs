//! The call under way: its clock, its output, its random numbers, and why it has to stop.

use std::cell::RefCell;
use std::time::Duration;

use podhradi_arena::{FaultReason, Printed, Script, SolverRun};
use podhradi_game::Chance;
use rquickjs::{Ctx, Exception};

use super::failure::Failure;
use super::loops;
use super::stack::Stack;
use super::system::{Instant, ProcessTime};

/// A limit that a call has passed.
#[derive(Clone, Copy, PartialEq)]
pub enum Excess {
    Time,
    Output,
}

pub struct Call {
    pub time: Duration,
    started: ProcessTime,
    /// Processor time passes no faster than the wall clock, which is cheaper to read.
    next_look: Option<Instant>,
    is_half_over: bool,
    pub excess: Option<Excess>,
    /// The excess as it was first seen, since a bot may catch the error and carry on.
    pub stopped: Option<Failure>,
    /// What our last error stands for, with that error's message.
    pub mistake: Option<(String, FaultReason)>,
    /// Where the bot last threw something that has no trace of its own.
    pub thrown: Option<Stack>,
    pub output: Vec<Printed>,
    pub visits: Vec<[u8; 2]>,
    room: usize,
    chance: Chance,
    /// Whether it has drawn a random number or used the console, which a copy of its memory lacks.
    pub has_effects: bool,
}

thread_local! {
    static CALL: RefCell<Call> = RefCell::new(Call::new(0, Duration::MAX));
}

/// `work` must not run any JavaScript.
pub fn with<T>(work: impl FnOnce(&mut Call) -> T) -> T {
    CALL.with_borrow_mut(work)
}

impl Call {
    pub fn new(seed: u64, time: Duration) -> Self {
        Self {
            time,
            started: ProcessTime::now(),
            next_look: Instant::now().checked_add(time / 2),
            is_half_over: false,
            excess: None,
            stopped: None,
            mistake: None,
            thrown: None,
            output: Vec::new(),
            visits: Vec::new(),
            room: Script::OUTPUT_BYTES,
            chance: Chance::new(seed),
            has_effects: false,
        }
    }

    /// Says whether half of the time has gone since the last look.
    fn look_at_clock(&mut self) -> bool {
        let now = Instant::now();
        if self.next_look.is_none_or(|next| now < next) {
            return false;
        }
        let spent = self.started.elapsed();
        if spent > self.time {
            self.excess.get_or_insert(Excess::Time);
        }
        let was_half_over = std::mem::replace(&mut self.is_half_over, spent >= self.time / 2);
        let goal = self.time / if self.is_half_over { 1 } else { 2 };
        self.next_look = now.checked_add(goal.saturating_sub(spent));
        self.is_half_over && !was_half_over
    }
}

/// From 0 up to 1.
pub fn random() -> f64 {
    with(|call| {
        call.has_effects = true;
        call.chance.fraction()
    })
}

/// Notes a cell that a maze solver looks at. One outside every maze is no mistake.
pub fn visit(x: f64, y: f64) {
    let [x, y] = [x, y].map(|along| u8::try_from(along as i64).ok());
    with(|call| {
        if call.visits.len() < SolverRun::MOST_VISITS {
            call.visits.extend(x.zip(y).map(<[u8; 2]>::from));
        }
    });
}

pub fn must_stop(context: &Ctx<'_>) -> bool {
    if with(Call::look_at_clock) {
        loops::forget_entries(context);
    }
    with(|call| call.excess.is_some())
}

/// The limit that the call has passed, if any.
pub fn passed_limit(context: &Ctx<'_>, stack: &Stack) -> Option<Failure> {
    let (excess, time) = with(|call| (call.excess, call.time));
    let mut calls = stack.calls();
    if excess? == Excess::Time && !stack.is_matching_a_pattern() {
        loops::blame(context, &mut calls);
    }
    let (milliseconds, line) = (time.as_millis() as u64, calls.last().map(|call| call.line));
    let reason = match excess? {
        Excess::Time => FaultReason::Endless { milliseconds, line },
        Excess::Output => FaultReason::TooMuchOutput { line },
    };
    Some(Failure { reason, calls })
}

/// Throws once the call has passed a limit. For our own functions, within which QuickJS cannot look.
pub fn check(context: &Ctx<'_>) -> rquickjs::Result<()> {
    if !must_stop(context) {
        return Ok(());
    }
    if with(|call| call.stopped.is_none()) {
        let stopped = passed_limit(context, &Stack::here(context));
        with(|call| call.stopped = stopped);
    }
    Err(Exception::throw_internal(context, "interrupted"))
}

/// Keeps `text` and a line's end beside the call, unless that is too much.
pub fn print(context: &Ctx<'_>, text: &str) -> rquickjs::Result<()> {
    let line = Stack::here(context).line();
    with(|call| {
        if call.room > 0 {
            let kept = text[..text.floor_char_boundary(call.room)].split('\n');
            call.output.extend(kept.map(|text| Printed {
                line,
                text: text.to_owned(),
            }));
        }
        if text.len() >= call.room {
            call.excess.get_or_insert(Excess::Output);
        }
        call.room = call.room.saturating_sub(text.len() + 1);
    });
    check(context)
}
