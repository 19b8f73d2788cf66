use serde::{Deserialize, Serialize};

use crate::tally::Tally;
use crate::{Fault, TournamentError};

/// Rises when the same tournament would go on differently.
const VERSION: u32 = 1;

/// How far a run has come. Stored through serde, it lets a [`Run`](crate::Run) go on after a kill.
/// Its size does not depend on the number of games.
#[derive(Clone, Serialize, Deserialize)]
pub struct Checkpoint {
    version: u32,
    seed: u64,
    pub(crate) set_aside: Vec<Option<Fault>>,
    pub(crate) tally: Tally,
}

impl Checkpoint {
    pub(crate) fn new(seed: u64, set_aside: Vec<Option<Fault>>, tally: Tally) -> Self {
        Self {
            version: VERSION,
            seed,
            set_aside,
            tally,
        }
    }

    pub(crate) fn check(
        &self,
        seed: u64,
        entrants: usize,
        seats: usize,
    ) -> Result<(), TournamentError> {
        let is_ours = (self.version, self.seed, self.set_aside.len()) == (VERSION, seed, entrants);
        let fits = is_ours && self.tally.is_for(entrants, seats);
        fits.then_some(()).ok_or(TournamentError::ForeignCheckpoint)
    }
}
