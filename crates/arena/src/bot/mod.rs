//! Bots: players whose code is not ours, and which may therefore fail or be slow. The crate
//! `podhradi-sandbox` runs them as processes.

mod clock;
mod fault;
mod printed;
mod script;
mod solver_run;

use podhradi_game::{Chance, Seat};
use serde::Serialize;

use crate::{Cancel, Question};
pub use clock::{Clock, TimeControl};
pub use fault::{Call, Fault, FaultReason};
pub use printed::{Printed, printable};
pub use script::{Script, ScriptError, ScriptLanguage};
pub use solver_run::SolverRun;

/// Makes copies of one bot. A tournament takes one for each seat and thread.
pub trait BotFactory: std::fmt::Debug + Send + Sync {
    /// A copy that is not running yet.
    fn create(&self) -> Box<dyn Bot>;

    /// Changes when the bot does, so that a stored run does not go on with another.
    fn fingerprint(&self) -> u64;

    /// Whether it must be one copy that sees all of its games. The run then uses one thread, and
    /// no two games share their dice.
    fn learns(&self) -> bool {
        false
    }
}

/// One copy of a bot. It starts when first needed, and afresh after a fault.
pub trait Bot: Send {
    /// Fails if the bot cannot be run at all, which is no fault of one game.
    fn start(&mut self) -> Result<(), Fault>;

    /// Tells it of the game that the next questions are about.
    fn begin(&mut self, game: NewGame);

    /// Waits for its choice among the question's moves.
    fn choose(
        &mut self,
        question: &dyn Question,
        chance: &mut Chance,
        cancel: &Cancel,
    ) -> Result<usize, Fault>;

    /// Tells it how the game has ended.
    fn end(&mut self, ended: Ended, chance: &mut Chance) -> Result<(), Fault>;

    /// The time that it has taken in this game.
    fn clock(&self) -> &Clock;

    /// What it printed for its last choice.
    fn output(&self) -> &[Printed] {
        &[]
    }

    /// Whether its code has yet to make a choice in this game, and can be asked out of turn.
    fn is_untried(&self) -> bool {
        false
    }
}

/// What a bot is told before a game.
#[derive(Clone, Copy, Debug)]
pub struct NewGame {
    /// The game's number, from 1.
    pub number: u64,
    /// For the bot's own random numbers. It must tell nothing of the dice or the deal.
    pub seed: u64,
    /// The time that it has.
    pub time: TimeControl,
}

impl Default for NewGame {
    fn default() -> Self {
        Self {
            number: 1,
            seed: 0,
            time: TimeControl::default(),
        }
    }
}

/// What a bot is told after a game.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Ended {
    /// The game's number, from 1.
    pub number: u64,
    /// The bot's seat.
    pub you: Seat,
    /// `None` after a draw.
    pub winner: Option<Seat>,
    /// Whether the winner is the bot.
    pub won: bool,
}
