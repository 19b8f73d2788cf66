//! An outside bot: a program that gets one line of JSON for each decision and answers with an index.

use std::time::{Duration, Instant};

use podhradi_game::{Game, Seat};
use serde::Serialize;

use super::process::Process;
use super::{BotCommand, Ended, Fault, FaultReason};
use crate::{Cancel, Script};

/// A restart gets this and twice what starting took before, so that a hung bot costs little.
const RESTART_TIME: Duration = Duration::from_millis(500);

pub(super) struct Program {
    command: BotCommand,
    process: Option<Process>,
    /// The extra time for the next answer, while the program has not given one.
    start_time: Option<Duration>,
    slowest_start: Duration,
    /// The games that have ended since its last question.
    pub(super) ended: Vec<Ended>,
}

#[derive(Serialize)]
struct Question<Fields> {
    game: &'static str,
    you: Option<Seat>,
    #[serde(flatten)]
    fields: Fields,
    number: u64,
    ended: Vec<Ended>,
}

impl Program {
    pub(super) fn new(command: BotCommand) -> Self {
        Self {
            command,
            process: None,
            start_time: Some(Script::START_TIME),
            slowest_start: Duration::ZERO,
            ended: Vec::new(),
        }
    }

    pub(super) fn start(&mut self) -> Result<(), Fault> {
        self.process = Some(self.take_process()?);
        Ok(())
    }

    pub(super) fn ask<G: Game>(
        &mut self,
        game: &G,
        number: u64,
        cancel: &Cancel,
    ) -> Result<usize, Fault> {
        let question = Question {
            game: G::NAME,
            you: game.turn().seat(),
            fields: game.question(),
            number,
            ended: std::mem::take(&mut self.ended),
        };
        let line = serde_json::to_string(&question).expect("a game's question is a JSON object");
        let answer = self.exchange(format!("{line}\n"), game.decisions().len(), cancel);
        answer.map_err(|fault| fault.asked(line))
    }

    fn exchange(&mut self, line: String, moves: usize, cancel: &Cancel) -> Result<usize, Fault> {
        let mut process = self.take_process()?;
        let start_time = self.start_time.take();
        let time = (self.command.move_time).saturating_add(start_time.unwrap_or_default());
        let asked = Instant::now();
        let answer = process.ask(line.into_bytes(), moves, time, cancel);
        if start_time.is_some() && !matches!(answer, Err(FaultReason::TimedOut { .. })) {
            self.slowest_start = self.slowest_start.max(asked.elapsed());
        }
        match answer {
            Ok(choice) => {
                self.process = Some(process);
                Ok(choice)
            }
            Err(reason) => {
                let restart_time = RESTART_TIME + 2 * self.slowest_start;
                self.start_time = Some(Script::START_TIME.min(restart_time));
                Err(Fault::from(reason).after(&process.kill()))
            }
        }
    }

    fn take_process(&mut self) -> Result<Process, FaultReason> {
        let running = self.process.take();
        let process = running.map_or_else(|| Process::start(&self.command), Ok);
        process.map_err(|error| FaultReason::cannot_start(&self.command.program, &error))
    }
}
