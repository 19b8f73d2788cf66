//! A session of any game, and the ways to come by one.

use std::path::Path;

use podhradi_game::Save;
use podhradi_labyrinth::Labyrinth;
use podhradi_ludo::Ludo;
use pyo3::prelude::*;

use crate::convert::{Given, in_file, json, random_seed, read_file, refusal};
use crate::games::{Contested, Playable, WhiteLady, setup};
use crate::luck::Clones;
use crate::session::Session;

/// Defines the enum, and how each game's session gets in and out of it.
macro_rules! any_session {
    ($($game:ident),*) => {
        #[derive(Clone)]
        #[allow(clippy::large_enum_variant, reason = "Python keeps it on the heap already")]
        pub enum AnySession {
            $($game(Session<$game>),)*
        }

        $(impl Variant for $game {
            fn wrap(session: Session<Self>) -> AnySession {
                AnySession::$game(session)
            }

            fn find(any: &AnySession) -> Option<&Session<Self>> {
                match any {
                    AnySession::$game(session) => Some(session),
                    _ => None,
                }
            }
        })*
    };
}
any_session!(Ludo, Labyrinth, WhiteLady);

pub trait Variant: Playable {
    fn wrap(session: Session<Self>) -> AnySession;

    fn find(any: &AnySession) -> Option<&Session<Self>>;
}

/// Runs the same code on any game's session. A maze can be given another outcome.
macro_rules! with {
    ($any:expr, $session:ident => $body:expr) => {
        with!($any, $session => $body, $session => $body)
    };
    ($any:expr, $session:ident => $body:expr, $maze:pat => $for_maze:expr) => {
        match $any {
            AnySession::Ludo($session) => $body,
            AnySession::Labyrinth($session) => $body,
            AnySession::WhiteLady($maze) => $for_maze,
        }
    };
}
pub(crate) use with;

pub fn start<G: Variant>(
    rules: Given<'_, '_>,
    players: Option<i64>,
    position: Given<'_, '_>,
    chosen_seed: Option<u64>,
) -> PyResult<AnySession> {
    let seed = chosen_seed.map_or_else(random_seed, Ok)?;
    let mut session = match position {
        None => Session::<G>::new(setup::<G>(rules, players, seed)?, seed)?,
        Some(position) if rules.is_none() && players.is_none() => {
            let (setup, game) = G::at(&json(position)?, seed)?;
            Session::at(game, setup, seed)
        }
        Some(_) => {
            return Err(refusal(
                "a position has its own rules and players; give it alone",
            ));
        }
    };
    session.clones = Clones::new(chosen_seed.is_some());
    Ok(G::wrap(session))
}

pub fn read_save<G: Contested>(path: &Path) -> PyResult<Save<G>> {
    G::read_save(&read_file(path, G::MAX_SAVE_BYTES)?).map_err(|error| in_file(path, error))
}

pub fn load<G: Variant + Contested>(path: &Path) -> PyResult<AnySession> {
    Session::of_save(read_save(path)?).map(G::wrap)
}

pub fn unpickle<G: Variant>(text: &str) -> PyResult<AnySession> {
    Session::unpickled(text).map(G::wrap)
}
