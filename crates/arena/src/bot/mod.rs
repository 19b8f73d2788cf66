//! Outside bots: programs that get one line of JSON for each decision and answer with an index.

mod command;
mod fault;
mod process;
mod reply;

use std::io;
use std::time::{Duration, Instant};

use podhradi_game::{Game, Seat};
use serde::Serialize;

use crate::Cancel;
pub use command::{BotCommand, CommandError};
pub use fault::{Fault, FaultReason};
use process::Process;

/// Added to the time for a bot's first answer, since an interpreter or a model has to load.
const START_TIME: Duration = Duration::from_secs(5);
/// A restart gets this and twice what starting took before, so that a hung bot costs little.
const RESTART_TIME: Duration = Duration::from_millis(500);

/// An outside bot. It is not sandboxed: it can do whatever its user can.
///
/// Its program starts when first needed, and again after a fault. Dropping the bot ends the
/// program and the processes that it has started.
///
/// ```no_run
/// # use podhradi_arena::Bot;
/// # fn play<G: podhradi_game::Game>(game: &mut G) -> Result<(), Box<dyn std::error::Error>> {
/// let mut bot = Bot::new("python3 bot.py".parse()?);
/// let choice = bot.ask(game)?;
/// game.decide(choice, &mut ())?;
/// # Ok(()) }
/// ```
pub struct Bot {
    command: BotCommand,
    process: Option<Process>,
    /// The extra time for the next answer, while the program has not given one.
    start_time: Option<Duration>,
    slowest_start: Duration,
}

#[derive(Serialize)]
struct Question<Fields> {
    game: &'static str,
    you: Option<Seat>,
    #[serde(flatten)]
    fields: Fields,
}

impl Bot {
    /// A bot that is not running yet.
    pub fn new(command: BotCommand) -> Self {
        Self {
            command,
            process: None,
            start_time: Some(START_TIME),
            slowest_start: Duration::ZERO,
        }
    }

    /// Starts the program unless it runs, to learn early whether it can start at all.
    pub fn start(&mut self) -> Result<(), Fault> {
        self.process = Some(self.take_process()?);
        Ok(())
    }

    /// Waits for the bot's choice among [`Game::decisions`], for the seat to act.
    pub fn ask<G: Game>(&mut self, game: &G) -> Result<usize, Fault> {
        self.ask_until(game, &Cancel::new())
    }

    pub(crate) fn ask_until<G: Game>(&mut self, game: &G, cancel: &Cancel) -> Result<usize, Fault> {
        let question = Question {
            game: G::NAME,
            you: game.turn().seat(),
            fields: game.question(),
        };
        let mut line = serde_json::to_vec(&question).expect("a game's question is a JSON object");
        line.push(b'\n');
        self.exchange(line, game.decisions().len(), cancel)
    }

    fn exchange(&mut self, line: Vec<u8>, moves: usize, cancel: &Cancel) -> Result<usize, Fault> {
        let mut process = self.take_process()?;
        let start_time = self.start_time.take();
        let time = (self.command.move_time).saturating_add(start_time.unwrap_or_default());
        let asked = Instant::now();
        let answer = process.ask(line, moves, time, cancel);
        if start_time.is_some() && !matches!(answer, Err(FaultReason::TimedOut { .. })) {
            self.slowest_start = self.slowest_start.max(asked.elapsed());
        }
        match answer {
            Ok(choice) => {
                self.process = Some(process);
                Ok(choice)
            }
            Err(reason) => {
                self.start_time = Some(START_TIME.min(RESTART_TIME + 2 * self.slowest_start));
                let stderr = process.kill();
                Err(Fault { reason, stderr })
            }
        }
    }

    fn take_process(&mut self) -> Result<Process, FaultReason> {
        let running = self.process.take();
        let process = running.map_or_else(|| Process::start(&self.command), Ok);
        process.map_err(|error| FaultReason::CannotStart {
            program: self.command.program.clone(),
            cause: match error.kind() {
                io::ErrorKind::NotFound => "no such program".to_owned(),
                _ => error.to_string(),
            },
        })
    }
}
