//! How far a tournament has got.

use podhradi_arena::Standings;

use crate::refusal::Refusal;

#[derive(Clone, Default)]
pub struct TournamentProgress {
    pub standings: Option<Standings>,
    /// Why it could not go on, or why it waits.
    pub failure: Option<Refusal>,
    pub is_over: bool,
}
