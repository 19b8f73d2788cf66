//! A bot's games for its author: a Try, the check on handing in, or its part in a round.
//! And the same for a maze solver.

use std::sync::Arc;
use std::time::Duration;

use podhradi_arena::{Fault, Standing, Standings};
use podhradi_game::Game;

use super::code::Code;
use super::played::PlayedGame;
use super::rules::ClassRules;
use crate::marking::SolverMarks;
use crate::refusal::Refusal;

/// The opponent that is the pupil's own bot, as it was last handed in.
pub const HANDED_IN: &str = "handed-in";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TrialPurpose {
    Try { opponent: String },
    HandIn,
    Round { number: u32 },
}

#[derive(Clone)]
pub struct BotTrial<G: Game> {
    pub purpose: TrialPurpose,
    pub code: Code,
    pub rules: ClassRules,
    pub stage: TrialStage<G>,
}

#[derive(Clone)]
pub enum TrialStage<G: Game> {
    /// With the standings so far, once there are any.
    Playing(Option<Arc<Standings>>),
    Done(Arc<TrialOutcome<G>>),
    Failed(Refusal),
}

pub struct TrialOutcome<G: Game> {
    pub standing: Standing,
    pub seats: usize,
    /// A bot's time for one game of the league.
    pub budget: Duration,
    /// Why these games say nothing of the bot's strength.
    pub hitch: Option<Hitch>,
    /// Whether `games` stand for those of a round, of which no record is kept.
    pub are_replays: bool,
    /// Whether the time ran out before the games did.
    pub was_cut_short: bool,
    /// The games that the others lost by a fault.
    pub others_faults: u64,
    /// The bot's first fault, and the game that had it.
    pub fault: Option<(Fault, Option<PlayedGame<G>>)>,
    /// A few games that it lost, or else one that it did not.
    pub games: Vec<PlayedGame<G>>,
    pub has_losses: bool,
    /// The number under which it was handed in.
    pub version: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hitch {
    /// The machine would not run the bot.
    NotStarted,
    /// A game went on far longer than usual, with nobody getting anywhere.
    Stuck,
    NeverAsked,
    TooSlow,
}

impl<G: Game> BotTrial<G> {
    pub fn is_pending(&self) -> bool {
        matches!(self.stage, TrialStage::Playing(_))
    }
}

/// A solver on the practice mazes.
#[derive(Clone)]
pub struct SolverTrial {
    pub code: Code,
    pub is_hand_in: bool,
    pub marks: SolverMarks,
    pub stage: SolverStage,
}

#[derive(Clone)]
pub enum SolverStage {
    Marking,
    Done {
        /// The number under which it was handed in.
        version: Option<u32>,
    },
    Failed(Refusal),
}

impl SolverTrial {
    pub fn is_pending(&self) -> bool {
        matches!(self.stage, SolverStage::Marking)
    }
}
