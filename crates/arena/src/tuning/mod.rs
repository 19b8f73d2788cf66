//! Fitting the weights of Ludo's `expert` to a set of rules.

mod evolution;
mod matches;

use std::num::NonZeroUsize;

use podhradi_ludo::{Ludo, Weights};
use serde::Serialize;

use crate::{Boards, Cancel, Standing, TournamentError};

/// A search for the weights with which `expert` wins most often on some boards.
///
/// ```
/// use podhradi_arena::{Boards, Cancel, Tuning};
/// use podhradi_ludo::Preset;
///
/// let tuning = Tuning::new(Boards::ludo(Preset::Classroom.into(), 2)).games(500);
/// let tuned = tuning.run(&Cancel::new(), |_played, _planned| {})?;
/// println!("{}", tuned.weights.to_toml());
/// # Ok::<(), podhradi_arena::TournamentError>(())
/// ```
pub struct Tuning {
    boards: Boards<Ludo>,
    start: Weights,
    games: u64,
    seed: u64,
    threads: Option<NonZeroUsize>,
}

/// What tuning found.
#[derive(Clone, Debug, PartialEq)]
pub struct Tuned {
    /// The weights to play with.
    pub weights: Weights,
    /// The games tuned on.
    pub games: u64,
    /// How they did on other games, or `None` if the run was cancelled.
    pub check: Option<TuningCheck>,
}

/// Matches that had no part in finding or choosing the weights.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TuningCheck {
    /// False if the search found nothing better, so that the weights are those it began with.
    pub changed: bool,
    /// The games in each match.
    pub check_games: u64,
    /// The share of the tuned expert at a table of untuned ones.
    pub tuned: Estimate,
    /// That, less the share of an average player at the table.
    pub gain: Estimate,
    /// The untuned expert's share at a table of `finisher`.
    pub against_finisher_before: Estimate,
    /// The tuned expert's, with the same dice.
    pub against_finisher_after: Estimate,
}

/// A share with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    /// What was measured.
    pub share: f64,
    /// The interval's lower end.
    pub low: f64,
    /// Its upper end.
    pub high: f64,
}

impl Estimate {
    fn above(standing: &Standing, baseline: f64) -> Self {
        Self {
            share: standing.share - baseline,
            low: standing.low - baseline,
            high: standing.high - baseline,
        }
    }
}

impl Tuning {
    /// The games tuned on, unless [`Tuning::games`] sets another number.
    pub const DEFAULT_GAMES: u64 = 100_000;

    /// Starts from the built-in weights and seed 0, on every core.
    pub fn new(boards: Boards<Ludo>) -> Self {
        Self {
            boards,
            start: Weights::default(),
            games: Self::DEFAULT_GAMES,
            seed: 0,
            threads: None,
        }
    }

    /// Sets the weights to go on from, and to compare with.
    #[must_use]
    pub fn starting_from(self, start: Weights) -> Self {
        Self { start, ..self }
    }

    /// Sets the number of games to tune on.
    #[must_use]
    pub fn games(self, games: u64) -> Self {
        Self { games, ..self }
    }

    /// Sets the source of all chance.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the most threads to play on. It does not change the result.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        let threads = Some(threads);
        Self { threads, ..self }
    }

    /// Tunes and checks, telling `progress` the games played and planned.
    pub fn run(
        &self,
        cancel: &Cancel,
        progress: impl FnMut(u64, u64),
    ) -> Result<Tuned, TournamentError> {
        matches::tune(self, cancel, progress)
    }
}
