use std::collections::BTreeSet;
use std::num::NonZeroUsize;

use podhradi_game::{Game, Save};

use crate::schedule::{MAX_ENTRANTS, Schedule};
use crate::statistics::Sprt;
use crate::table::Table;
use crate::{Boards, Cancel, Entrant, Standings, TournamentError, entrant, run};

/// One table, or a round robin when there are more entrants than seats.
///
/// Players that draw only on the chance they are handed give the same results for the same seed,
/// on any number of threads.
#[derive(Clone)]
pub struct Tournament<G: Game> {
    pub(crate) entrants: Vec<Entrant<G>>,
    pub(crate) labels: Vec<String>,
    pub(crate) boards: Boards<G>,
    pub(crate) seats: usize,
    pub(crate) games: u64,
    pub(crate) seed: u64,
    pub(crate) threads: usize,
    pub(crate) sprt: Option<Sprt>,
    pub(crate) kept: BTreeSet<u64>,
}

/// What a run leaves.
#[non_exhaustive]
pub struct Results<G: Game> {
    /// The standings after the last game that counts.
    pub standings: Standings,
    /// The games asked for with [`Tournament::keep`] that were reached, by number.
    pub saves: Vec<(u64, Save<G>)>,
}

impl<G: Game> Tournament<G> {
    /// 1000 games from seed 0, on every core, or on fewer if that would start over 64 bots.
    pub fn new(entrants: Vec<Entrant<G>>, boards: Boards<G>) -> Result<Self, TournamentError> {
        let seats = boards.seats()?;
        match entrants.len() {
            entrants if entrants < seats => {
                Err(TournamentError::TooFewEntrants { entrants, seats })
            }
            entrants if entrants > MAX_ENTRANTS => Err(TournamentError::TooManyEntrants {
                entrants,
                limit: MAX_ENTRANTS,
            }),
            _ => Ok(Self {
                labels: entrant::labels(&entrants),
                threads: usual_threads(&entrants),
                entrants,
                boards,
                seats,
                games: 1000,
                seed: 0,
                sprt: None,
                kept: BTreeSet::new(),
            }),
        }
    }

    /// Sets the number of games in all. The last rotation is cut short if need be.
    #[must_use]
    pub fn games(self, games: u64) -> Self {
        Self { games, ..self }
    }

    /// Sets the source of all boards, dice and players' chance.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the most threads to play on.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        let threads = threads.get();
        Self { threads, ..self }
    }

    /// Stops a duel once one side is shown to be stronger, or both scores to be within `margin`
    /// of a half.
    pub fn stop_when_decided(self, margin: f64) -> Result<Self, TournamentError> {
        match self.entrants.len() {
            2 => Ok(Self {
                sprt: Some(Sprt::new(margin).ok_or(TournamentError::BadMargin)?),
                ..self
            }),
            entrants => Err(TournamentError::NotADuel { entrants }),
        }
    }

    /// Records game number `game`, from 1, as it is played. Set the number of games first.
    pub fn keep(mut self, game: u64) -> Result<Self, TournamentError> {
        self.check_number(game)?;
        self.kept.insert(game);
        Ok(self)
    }

    /// Plays the games, calling `progress` about ten times a second. A cancelled run gives the
    /// results of its first so many games.
    pub fn run(
        &self,
        cancel: &Cancel,
        progress: impl FnMut(&Standings),
    ) -> Result<Results<G>, TournamentError> {
        run::run(self, cancel, progress)
    }

    /// Plays game number `game`, from 1, by itself. It is the run's game if the players are
    /// repeatable; for others use [`Tournament::keep`].
    pub fn replay(&self, game: u64) -> Result<Save<G>, TournamentError> {
        self.check_number(game)?;
        let seats = self.seats as u64;
        let rotation = self.schedule().rotation((game - 1) / seats);
        let index = ((game - 1) % seats) as usize;
        let recorded = Table::new(self)?.record(&rotation, index, &Cancel::new())?;
        Ok(recorded.expect("nobody can cancel it").1)
    }

    pub(crate) fn schedule(&self) -> Schedule {
        Schedule::new(self.entrants.len(), self.seats, self.seed)
    }

    fn check_number(&self, game: u64) -> Result<(), TournamentError> {
        let games = self.games;
        let exists = (1..=games).contains(&game).then_some(());
        exists.ok_or(TournamentError::NoSuchGame { game, games })
    }
}

/// Each thread runs every outside bot, and a bot takes three of the 256 files that macOS lets a
/// program open.
fn usual_threads<G: Game>(entrants: &[Entrant<G>]) -> usize {
    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let bots = entrants.iter().filter(|entrant| entrant.is_outside());
    let room = MAX_ENTRANTS.checked_div(bots.count());
    room.map_or(cores, |room| room.min(cores))
}
