//! A session of either game, and the ways to come by one.

use std::path::Path;

use podhradi_labyrinth::Labyrinth;
use podhradi_ludo::Ludo;
use pyo3::prelude::*;

use crate::convert::{Given, in_file, json, read_file, refusal};
use crate::playable::{Playable, setup};
use crate::session::Session;

#[derive(Clone)]
#[allow(
    clippy::large_enum_variant,
    reason = "Python keeps it on the heap already"
)]
pub enum AnySession {
    Ludo(Session<Ludo>),
    Labyrinth(Session<Labyrinth>),
}

impl From<Session<Ludo>> for AnySession {
    fn from(session: Session<Ludo>) -> Self {
        Self::Ludo(session)
    }
}

impl From<Session<Labyrinth>> for AnySession {
    fn from(session: Session<Labyrinth>) -> Self {
        Self::Labyrinth(session)
    }
}

/// Runs the same code on either game's session.
macro_rules! with {
    ($either:expr, $session:ident => $body:expr) => {
        match $either {
            AnySession::Ludo($session) => $body,
            AnySession::Labyrinth($session) => $body,
        }
    };
}
pub(crate) use with;

pub fn start<G: Playable>(
    rules: Given<'_, '_>,
    players: Option<i64>,
    position: Given<'_, '_>,
    seed: u64,
) -> PyResult<AnySession>
where
    AnySession: From<Session<G>>,
{
    let session = match position {
        None => Session::<G>::new(setup::<G>(rules, players, seed)?, seed),
        Some(position) if rules.is_none() && players.is_none() => {
            Session::at(json(position)?, seed)
        }
        Some(_) => Err(refusal(
            "a position has its own rules and players; give it alone",
        )),
    };
    Ok(session?.into())
}

pub fn load<G: Playable>(path: &Path) -> PyResult<AnySession>
where
    AnySession: From<Session<G>>,
{
    let save =
        G::read_save(&read_file(path, G::MAX_SAVE_BYTES)?).map_err(|error| in_file(path, error))?;
    Ok(Session::of_save(save)?.into())
}

pub fn unpickle<G: Playable>(text: &str) -> PyResult<AnySession>
where
    AnySession: From<Session<G>>,
{
    Ok(Session::<G>::unpickled(text)?.into())
}
