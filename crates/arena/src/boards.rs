use std::sync::Arc;

use podhradi_game::Game;

use crate::TournamentError;

type Draw<Setup> = dyn Fn(u64) -> Result<Setup, TournamentError> + Send + Sync;

/// What a tournament is played on. The setup decides the number of seats.
#[derive(Clone)]
pub struct Boards<G: Game> {
    draw: Arc<Draw<G::Setup>>,
    pub(crate) varies: bool,
}

impl<G: Game> Boards<G> {
    /// One setup for all games.
    pub fn fixed(setup: G::Setup) -> Self {
        Self {
            draw: Arc::new(move |_| Ok(setup.clone())),
            varies: false,
        }
    }

    /// A new setup for each rotation, drawn from a seed. All must have the same number of seats.
    pub fn drawn<E: std::fmt::Display>(
        draw: impl Fn(u64) -> Result<G::Setup, E> + Send + Sync + 'static,
    ) -> Self {
        Self {
            draw: Arc::new(move |seed| draw(seed).map_err(TournamentError::unplayable)),
            varies: true,
        }
    }

    pub(crate) fn start(&self, seed: u64) -> Result<(G::Setup, G), TournamentError> {
        let setup = (self.draw)(seed)?;
        let game = G::start(&setup).map_err(TournamentError::unplayable)?;
        Ok((setup, game))
    }

    /// The number of seats at a table.
    pub fn seats(&self) -> Result<usize, TournamentError> {
        Ok(self.start(0)?.1.seats())
    }
}
