use std::sync::Arc;

use podhradi_game::Game;
use podhradi_labyrinth::{Labyrinth, Options};
use podhradi_ludo::{Draft, Ludo};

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

    /// The setup of all games, unless it varies.
    pub fn only_setup(&self) -> Option<G::Setup> {
        (self.draw)(0).ok().filter(|_| !self.varies)
    }

    /// The setup that `seed` draws, and its game.
    pub fn start(&self, seed: u64) -> Result<(G::Setup, G), TournamentError> {
        let setup = (self.draw)(seed)?;
        let game = G::start(&setup).map_err(TournamentError::unplayable)?;
        Ok((setup, game))
    }

    pub(crate) fn seats(&self) -> Result<usize, TournamentError> {
        Ok(self.start(0)?.1.seats())
    }
}

impl Boards<Ludo> {
    /// Ludo under these rules. Rules based on `wild` are drawn anew for each rotation.
    pub fn ludo(draft: Draft, seats: usize) -> Self {
        let varies = draft.depends_on_seed();
        // Even fixed rules are laid out by each thread, so that no two share a reference count.
        let drawn = Self::drawn(move |seed| {
            let setup = draft.setup(seed, seats);
            setup.map(|setup| {
                if varies {
                    setup.with_practice(0.0)
                } else {
                    setup
                }
            })
        });
        Self { varies, ..drawn }
    }
}

impl Boards<Labyrinth> {
    /// Labyrinth dealt anew for each rotation, and drawn at the tournaments' limit of turns unless
    /// the options have their own.
    pub fn labyrinth(mut options: Options) -> Self {
        options
            .turn_limit
            .get_or_insert(Options::TOURNAMENT_TURN_LIMIT);
        Self::drawn(move |seed| podhradi_labyrinth::Setup::deal(&options, seed))
    }
}
