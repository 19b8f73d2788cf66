//! Games as numbers, for learning agents. `docs/python.md` gives the layouts, which must stay.

mod labyrinth;
mod ludo;

use podhradi_game::{Game, Seat};

pub use labyrinth::LabyrinthCoding;
pub use ludo::LudoCoding;

/// The actions and observations under one set of rules.
pub trait Coding<G: Game>: Clone + Send + Sync {
    fn of(game: &G) -> Self;

    fn actions(&self) -> usize;

    fn observation_size(&self) -> usize;

    fn action(&self, game: &G, decision: G::Decision) -> usize;

    /// Writes what `seat` sees into numbers that are all zero.
    fn observe(&self, game: &G, seat: Seat, numbers: &mut [f32]);

    /// The index of the decision that `action` stands for, if it is legal.
    fn choice(&self, game: &G, action: i64) -> Option<usize> {
        let mut decisions = game.decisions().iter();
        decisions.position(|&decision| self.action(game, decision) as i64 == action)
    }

    fn legal(&self, game: &G) -> impl Iterator<Item = usize> {
        (game.decisions().iter()).map(|&decision| self.action(game, decision))
    }
}

/// 1 for the winner, and the others share −1. A game with no winner gives nothing.
pub fn reward<G: Game>(game: &G, seat: Seat) -> f32 {
    match game.winner() {
        Some(winner) if winner == seat => 1.0,
        Some(_) => -1.0 / (game.seats() - 1) as f32,
        None => 0.0,
    }
}
