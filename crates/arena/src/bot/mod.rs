//! Bots: outside programs, and scripts in the sandbox.

pub(crate) mod child;
mod command;
mod fault;
mod once;
mod process;
mod program;
pub(crate) mod reply;

use std::hash::{BuildHasher, RandomState};

use podhradi_game::{Chance, Game, Seat};
use serde::Serialize;

use crate::{Cancel, Sandbox};
pub use command::{BotCommand, CommandError};
pub use fault::{Fault, FaultReason};
use program::Program;

/// A bot in a process of its own. An outside program is not sandboxed: it can do whatever its
/// user can.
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
    kind: Kind,
    /// The number of the game that it is playing.
    number: u64,
    has_had_a_choice: bool,
}

enum Kind {
    Program(Program),
    Script(Sandbox),
}

/// What a bot hears of a game that is over.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Ended {
    pub(crate) number: u64,
    pub(crate) you: Seat,
    pub(crate) winner: Option<Seat>,
    pub(crate) won: bool,
}

impl Bot {
    /// A bot that is not running yet.
    pub fn new(command: BotCommand) -> Self {
        let kind = match command.script {
            Some(script) => {
                let sandbox = Sandbox::new(script).time(command.move_time);
                Kind::Script(sandbox.echo(command.echoes_stderr))
            }
            None => Kind::Program(Program::new(command)),
        };
        Self {
            kind,
            number: 1,
            has_had_a_choice: false,
        }
    }

    /// Starts the program unless it runs, to learn early whether it can start at all.
    pub fn start(&mut self) -> Result<(), Fault> {
        match &mut self.kind {
            Kind::Program(program) => program.start(),
            Kind::Script(sandbox) => sandbox.load(),
        }
    }

    /// Waits for the bot's choice among [`Game::decisions`], for the seat to act.
    pub fn ask<G: Game>(&mut self, game: &G) -> Result<usize, Fault> {
        let mut chance = Chance::new(RandomState::new().hash_one(self.number));
        self.ask_until(game, &mut chance, &Cancel::new())
    }

    /// What a script printed for its last decision. An outside program has no such thing.
    #[doc(hidden)]
    pub fn output(&self) -> &str {
        match &self.kind {
            Kind::Program(_) => "",
            Kind::Script(sandbox) => sandbox.output(),
        }
    }

    pub(crate) fn ask_until<G: Game>(
        &mut self,
        game: &G,
        chance: &mut Chance,
        cancel: &Cancel,
    ) -> Result<usize, Fault> {
        self.has_had_a_choice |= game.decisions().len() > 1;
        match &mut self.kind {
            Kind::Program(program) => program.ask(game, self.number, cancel),
            Kind::Script(sandbox) => sandbox.choose(game, chance),
        }
    }

    /// Has a script start afresh when it is next needed, with `seed` for its top level.
    pub(crate) fn forget(&mut self, seed: u64) {
        if let Kind::Script(sandbox) = &mut self.kind {
            sandbox.forget(seed);
        }
    }

    pub(crate) fn begin(&mut self, number: u64) {
        (self.number, self.has_had_a_choice) = (number, false);
    }

    /// Whether it is a script that has not been asked in this game.
    pub(crate) fn is_untried_script(&self) -> bool {
        matches!(self.kind, Kind::Script(_)) && !self.has_had_a_choice
    }

    pub(crate) fn hear(&mut self, ended: Ended, chance: &mut Chance) -> Result<(), Fault> {
        match &mut self.kind {
            Kind::Program(program) => program.ended.push(ended),
            Kind::Script(sandbox) => sandbox.hear(ended, chance.bits())?,
        }
        Ok(())
    }
}
