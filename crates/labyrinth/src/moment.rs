//! A game as data at any moment, without the way there.

use podhradi_game::{Game, Seat};
use serde::{Deserialize, Serialize};

use crate::setup::Seated;
use crate::{Labyrinth, Setup, SetupError, Treasure};

/// All of a game in play, secrets included.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    pub(crate) setup: Setup,
    /// For each seat.
    pub(crate) collected: Vec<Vec<Treasure>>,
    pub(crate) turns_played: u32,
    pub(crate) winner: Option<Seat>,
}

impl Moment {
    /// The game, exactly as it stood.
    pub fn game(&self) -> Result<Labyrinth, SetupError> {
        let mut game = Labyrinth::start(&self.setup)?;
        let (seats, limit) = (game.seats(), self.setup.options.turn_limit);
        let is_over = game.turn().seat().is_none();
        let fits = |(player, cards): (&Seated, &Vec<_>)| cards.len() <= player.score;
        if self.collected.len() != seats
            || !self.setup.players.iter().zip(&self.collected).all(fits)
            || self.winner.is_some_and(|seat| seat >= seats || !is_over)
            || (!is_over && limit.is_some_and(|limit| self.turns_played >= limit))
        {
            return Err(SetupError::Inconsistent);
        }
        let public = &mut game.public;
        (public.turns_played, public.winner) = (self.turns_played, self.winner);
        for (pawn, collected) in public.pawns.iter_mut().zip(&self.collected) {
            pawn.collected = collected.iter().copied().collect();
        }
        Ok(game)
    }

    /// A game that starts here and has as many turns left. It keeps the scores, but not which
    /// treasures they were for.
    pub fn into_setup(self) -> Setup {
        let limit = self.setup.options.turn_limit;
        let left = limit.map(|limit| limit.saturating_sub(self.turns_played).max(1));
        self.setup.with_turn_limit(left)
    }
}
