//! A try at a puzzle, as its page shows it.

use podhradi_labyrinth::{Hint, Labyrinth};
use podhradi_model::Day;

use super::memory::LabyrinthMemory;
use crate::motion::Timeline;

pub const ADDRESS: &str = "/labyrinth/puzzle";
pub const TODAY: &str = "/labyrinth/puzzle?day=today";

pub fn numbered(turns: usize, seed: u64) -> String {
    format!("{ADDRESS}?turns={turns}&seed={seed}")
}

pub fn address_on(day: &Day) -> String {
    format!("{ADDRESS}?day={}", day.date)
}

pub struct PuzzleAttempt {
    pub turns: usize,
    pub seed: u64,
    pub day: Option<Day>,
    pub moves: String,
    pub game: Labyrinth,
    pub memory: LabyrinthMemory,
    /// How the last decision moved things.
    pub timeline: Timeline,
    pub help: Option<Help>,
}

pub enum Help {
    /// The way on from where the player stands, in the turns that are left.
    Plan(Option<Hint>),
    /// There is none. There was one after these moves, so many back.
    GoBack(String, usize),
}

/// What a day's puzzle does for the streak.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stake {
    Open,
    Won,
    Helped,
    Past,
}

impl PuzzleAttempt {
    pub fn address(&self, moves: &str) -> String {
        let puzzle =
            (self.day.as_ref()).map_or_else(|| numbered(self.turns, self.seed), address_on);
        format!("{puzzle}&moves={moves}")
    }
}
