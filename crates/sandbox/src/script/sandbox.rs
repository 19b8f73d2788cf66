//! One copy of a script, through its games.

use std::io::{self, Write};
use std::time::Duration;

use podhradi_arena::{Bot, Cancel, Clock, Ended, Fault, FaultReason, NewGame, Printed, Question};
use podhradi_game::Chance;
use serde::Serialize;
use serde_json::Value;

use super::ScriptBot;
#[cfg(not(target_arch = "wasm32"))]
use super::link::Link;
use super::protocol::Task;
use crate::START_TIME;
#[cfg(target_arch = "wasm32")]
use crate::workers::Link;

/// The child stops itself by a coarser clock than ours.
const LENIENCE: Duration = Duration::from_millis(50);

pub(super) struct SandboxedBot {
    bot: ScriptBot,
    link: Option<Link>,
    globals: Globals,
    /// Known once the file has run.
    hears_ends: Option<bool>,
    /// Why the file has never run to its end, if finding that out again would be slow.
    unloadable: Option<Fault>,
    seed: u64,
    clock: Clock,
    has_had_a_choice: bool,
    output: Vec<Printed>,
    /// Those of the last request.
    pub(super) visits: Vec<[u8; 2]>,
}

#[derive(Clone, Copy, PartialEq)]
enum Globals {
    /// The file has to run from its top.
    Stale,
    /// A learner's, from an earlier game.
    Kept,
    Ready,
}

impl SandboxedBot {
    pub(super) fn new(bot: ScriptBot) -> Self {
        Self {
            bot,
            link: None,
            globals: Globals::Stale,
            hears_ends: None,
            unloadable: None,
            seed: 0,
            clock: Clock::default(),
            has_had_a_choice: false,
            output: Vec::new(),
            visits: Vec::new(),
        }
    }

    /// Whether it runs, and defines `ended`.
    pub(super) fn hears_ends(&mut self) -> bool {
        self.hears_ends != Some(false) && self.load(None).is_ok() && self.hears_ends == Some(true)
    }

    pub(super) fn call(
        &mut self,
        function: &str,
        arguments: &impl Serialize,
        seed: u64,
    ) -> Result<Value, Fault> {
        self.load(None)?;
        self.request(Task::Call(function.to_owned()), seed, |json| {
            serde_json::to_writer(json, arguments).expect("it is plain data");
        })
    }

    fn load(&mut self, question: Option<&dyn Question>) -> Result<(), Fault> {
        let task = match self.globals {
            Globals::Stale => Task::Start,
            Globals::Kept => Task::Resume,
            Globals::Ready => return Ok(()),
        };
        self.unloadable.clone().map_or(Ok(()), Err)?;
        let loaded = self.request(task, self.seed, |json| match question {
            Some(question) => question.write_fixed(json),
            None => json.extend(b"null"),
        });
        let loaded = loaded.inspect_err(|fault| {
            if self.hears_ends.is_none() && was_stopped(&fault.reason) {
                self.unloadable = Some(fault.clone());
            }
        });
        (self.hears_ends, self.globals) = (Some(loaded? == true), Globals::Ready);
        Ok(())
    }

    /// After a fault the file runs from its top again.
    fn request(
        &mut self,
        task: Task,
        seed: u64,
        write_data: impl FnOnce(&mut Vec<u8>),
    ) -> Result<Value, Fault> {
        let globals = std::mem::replace(&mut self.globals, Globals::Stale);
        let limit = match task {
            Task::Start => self.clock.per_move().saturating_add(START_TIME),
            _ => self.clock.per_move(),
        };
        // A process's first run of the file includes its own start and its imports, so that one
        // is not on the game's clock.
        let (mut link, mut unused) = (self.link.take(), Clock::default());
        let clock = if link.is_some() {
            &mut self.clock
        } else {
            &mut unused
        };
        let running = match &mut link {
            Some(running) => running,
            none => none.insert(Link::start(&self.bot.script)?),
        };
        let (answer, spent) = running.exchange(task, seed, clock.allowance(limit), write_data);
        let result = answer.and_then(|answer| {
            if let Some(name) = &self.bot.echo {
                echo(name, &answer.output);
            }
            self.output.extend(answer.output);
            self.visits = answer.visits;
            let calls = answer.calls;
            let fault = |reason: FaultReason| Fault {
                calls,
                ..reason.into()
            };
            // A new process is the surest way to have the memory back and the loop stopped.
            if !answer.result.as_ref().is_err_and(was_stopped) {
                self.link = link;
            }
            answer.result.map_err(fault)
        });
        match on_the_clock(result, clock, limit, spent) {
            Ok(value) => {
                self.globals = globals;
                Ok(value)
            }
            Err(fault) if fault.stderr.is_empty() => Err(fault.after_printing(&self.output)),
            Err(fault) => Err(fault),
        }
    }
}

/// Counts the time of an answer, and names the limit that it has passed, if any.
fn on_the_clock(
    result: Result<Value, Fault>,
    clock: &mut Clock,
    limit: Duration,
    spent: Duration,
) -> Result<Value, Fault> {
    let milliseconds = limit.as_millis() as u64;
    let endless = |line| FaultReason::Endless { milliseconds, line };
    let result = match result {
        Ok(_) if spent > limit.saturating_add(LENIENCE) => Err(endless(None).into()),
        Err(mut fault) => {
            if let FaultReason::Endless { line, .. } = fault.reason {
                fault.reason = clock.budget_fault(limit, line).unwrap_or(endless(line));
            }
            Err(fault)
        }
        answered => answered,
    };
    let charged = clock.charge(spent);
    let value = result?;
    charged?;
    Ok(value)
}

/// Whether the script had to be stopped at one of its limits.
fn was_stopped(reason: &FaultReason) -> bool {
    use FaultReason::{Endless, OutOfMemory, TooMuchOutput};
    matches!(
        reason,
        Endless { .. } | OutOfMemory { .. } | TooMuchOutput { .. }
    )
}

fn echo(name: &str, output: &[Printed]) {
    let mut stderr = io::stderr().lock();
    for Printed { line, text } in output {
        let line = line.map_or(String::new(), |line| format!(":{line}"));
        let _ = stderr.write_all(format!("{name}{line}: {text}\n").as_bytes());
    }
}

impl Bot for SandboxedBot {
    /// A script starts when it is first asked, and its errors cost only its own games.
    fn start(&mut self) -> Result<(), Fault> {
        Ok(())
    }

    fn begin(&mut self, game: NewGame) {
        let is_kept = self.bot.learns && self.globals != Globals::Stale;
        self.globals = if is_kept {
            Globals::Kept
        } else {
            Globals::Stale
        };
        (self.seed, self.has_had_a_choice) = (game.seed, false);
        self.clock.reset(game.time);
    }

    fn choose(
        &mut self,
        question: &dyn Question,
        chance: &mut Chance,
        _: &Cancel,
    ) -> Result<usize, Fault> {
        self.output.clear();
        if question.moves() == 1 {
            return Ok(0);
        }
        self.has_had_a_choice = true;
        let seed = chance.bits();
        let choice = self.load(Some(question)).and_then(|()| {
            let index = self.request(Task::Choose, seed, |json| question.write_arguments(json))?;
            let index = index
                .as_u64()
                .filter(|&index| index < question.moves() as u64);
            Ok(index.ok_or(FaultReason::Crashed)? as usize)
        });
        choice.map_err(|fault| fault.asked(question.to_json().to_string()))
    }

    fn end(&mut self, ended: Ended, chance: &mut Chance) -> Result<(), Fault> {
        self.output.clear();
        // A script that does not load forfeits when it is asked.
        if self.hears_ends() {
            self.call("ended", &[ended], chance.bits())?;
        }
        Ok(())
    }

    fn clock(&self) -> &Clock {
        &self.clock
    }

    fn output(&self) -> &[Printed] {
        &self.output
    }

    fn is_untried(&self) -> bool {
        !self.has_had_a_choice
    }
}
