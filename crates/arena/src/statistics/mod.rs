//! How far the counts can be trusted.
//!
//! The games of a rotation share their dice and board, so they are not independent. Rotations
//! are, and every estimate here takes the rotation as its unit.

mod difference;
mod interval;
#[cfg(test)]
mod simulation;
mod sprt;

pub(crate) use difference::{real_differences, real_differences_from_first};
pub(crate) use interval::interval;
pub use interval::wilson_interval;
pub(crate) use sprt::Sprt;
pub use sprt::{Duel, DuelVerdict};

use crate::tally::Tally;

/// The standard normal distribution has 95% within this distance of 0.
const Z_95: f64 = 1.959_964;

/// Over the rotations where they met, the sum of one entrant's surplus of wins over `share` times
/// the other's.
fn covariation(tally: &Tally, first: usize, second: usize, share: f64) -> f64 {
    let (there, back) = (tally.meetings(first, second), tally.meetings(second, first));
    there.wins_by_wins as f64 - share * (there.wins_by_games + back.wins_by_games) as f64
        + share * share * there.games_squared as f64
}
