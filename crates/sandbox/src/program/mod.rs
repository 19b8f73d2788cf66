//! An outside bot: a program that gets one line of JSON for each decision and answers with an index.

mod command;
mod moves;
mod once;
mod process;
mod reply;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use podhradi_arena::{
    Bot, BotFactory, Cancel, Clock, Ended, Fault, FaultReason, NewGame, Question,
};
use podhradi_game::{Chance, Seat};
use serde::Serialize;
use serde_json::Value;

use crate::{START_TIME, child};
pub use command::{BotCommand, CommandError};
use process::Process;

/// A restart gets this and twice what starting took before, so that a hung bot costs little.
const RESTART_TIME: Duration = Duration::from_millis(500);

/// Dropping it ends the program, and the processes that it has started.
struct Program {
    command: BotCommand,
    process: Option<Process>,
    /// The extra time for the next answer, while the program has not given one.
    start_time: Option<Duration>,
    slowest_start: Duration,
    /// The games that have ended since its last question.
    ended: Vec<Ended>,
    number: u64,
    clock: Clock,
}

#[derive(Serialize)]
struct Line {
    game: &'static str,
    you: Option<Seat>,
    #[serde(flatten)]
    fields: Value,
    number: u64,
    ended: Vec<Ended>,
}

impl BotFactory for BotCommand {
    fn fingerprint(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(self)
    }

    fn create(&self) -> Box<dyn Bot> {
        Box::new(Program {
            command: self.clone(),
            process: None,
            start_time: Some(START_TIME),
            slowest_start: Duration::ZERO,
            ended: Vec::new(),
            number: 1,
            clock: Clock::default(),
        })
    }
}

impl Bot for Program {
    fn start(&mut self) -> Result<(), Fault> {
        self.process = Some(self.take_process()?);
        Ok(())
    }

    fn begin(&mut self, game: NewGame) {
        self.number = game.number;
        self.clock.reset(game.time);
    }

    fn choose(
        &mut self,
        question: &dyn Question,
        _: &mut Chance,
        cancel: &Cancel,
    ) -> Result<usize, Fault> {
        let line = Line {
            game: question.game(),
            you: question.seat(),
            fields: moves::with_own_fields(question.to_json()),
            number: self.number,
            ended: std::mem::take(&mut self.ended),
        };
        let line = serde_json::to_string(&line).expect("a game's question is a JSON object");
        let answer = self.exchange(format!("{line}\n"), question.moves(), cancel);
        answer.map_err(|fault| fault.asked(line))
    }

    fn end(&mut self, ended: Ended, _: &mut Chance) -> Result<(), Fault> {
        self.ended.push(ended);
        Ok(())
    }

    fn clock(&self) -> &Clock {
        &self.clock
    }
}

impl Program {
    fn exchange(&mut self, line: String, moves: usize, cancel: &Cancel) -> Result<usize, Fault> {
        let mut process = self.take_process()?;
        let (start_time, limit) = (self.start_time.take(), self.clock.per_move());
        let time = start_time.map_or(self.clock.allowance(limit), |more| {
            limit.saturating_add(more)
        });
        let mut left = time;
        let mut answer = process.ask(line.into_bytes(), moves, &mut left, cancel);
        let is_late = matches!(answer, Err(FaultReason::TimedOut { .. }));
        // The first answer includes the program's start, so it is not on the game's clock.
        if start_time.is_none() {
            let over_budget = self.clock.budget_fault(limit, None).filter(|_| is_late);
            let charged = self.clock.charge(time - left);
            answer = over_budget
                .map_or(answer, Err)
                .and_then(|choice| charged.map(|()| choice));
        } else if !is_late {
            self.slowest_start = self.slowest_start.max(time - left);
        }
        match answer {
            Ok(choice) => {
                self.process = Some(process);
                Ok(choice)
            }
            Err(reason) => {
                let restart_time = RESTART_TIME + 2 * self.slowest_start;
                self.start_time = Some(START_TIME.min(restart_time));
                Err(Fault::from(reason).after(&process.kill()))
            }
        }
    }

    fn take_process(&mut self) -> Result<Process, FaultReason> {
        let running = self.process.take();
        let process = running.map_or_else(|| Process::start(&self.command), Ok);
        process.map_err(|error| child::cannot_start(&self.command.program, &error))
    }
}
