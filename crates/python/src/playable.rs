//! What a game supplies to be played from Python.

use podhradi_arena::{Boards, Entrant};
use podhradi_game::{SaveFormat, Seat};
use pyo3::prelude::*;
use serde_json::Value;

use crate::coding::Coding;
use crate::convert::{Given, refusal};

pub trait Playable: SaveFormat {
    const MAX_SAVE_BYTES: usize;
    /// Whom to ask when no player is named.
    const STRONGEST: &str;

    /// Rules with no players seated yet.
    type Rules: Send + Sync;
    type Coding: Coding<Self>;

    fn read_rules(rules: Option<&Bound<'_, PyAny>>) -> PyResult<Self::Rules>;

    /// As many players as fit best, out of a field of `entrants`.
    fn usual_seats(rules: &Self::Rules, entrants: usize) -> usize;

    fn deal(rules: &Self::Rules, players: usize, seed: u64) -> PyResult<Self::Setup>;

    /// The next game's setup, under the same rules.
    fn deal_again(setup: &Self::Setup, seed: u64) -> PyResult<Self::Setup>;

    fn boards(rules: Self::Rules, seats: usize) -> Boards<Self>;

    /// The game at a position, and the setup that it is played under.
    fn at(position: &Value, seed: u64) -> PyResult<(Self::Setup, Self)>;

    /// Whether the setup from [`Playable::at`] starts at that position, so that a save can hold it.
    const SAVES_POSITIONS: bool;

    fn position(&self, viewer: Option<Seat>) -> Value;

    /// One way that the game may stand, for all that `seat` knows.
    fn guess(&self, seat: Seat, seed: u64) -> Self;

    /// Each decision's chance of winning, if the player of that name judges chances.
    fn judged(&self, _player: &str) -> Option<PyResult<Vec<f64>>> {
        None
    }

    /// A player beyond [`Game::PLAYERS`](podhradi_game::Game::PLAYERS).
    fn special_player(_name: &str) -> Option<fn(&Self) -> PyResult<usize>> {
        None
    }

    fn svg(&self) -> String;
}

pub fn setup<G: Playable>(
    rules: Given<'_, '_>,
    players: Option<i64>,
    seed: u64,
) -> PyResult<G::Setup> {
    let rules = G::read_rules(rules)?;
    let players = players.map(|players| {
        usize::try_from(players)
            .map_err(|_| refusal(format!("a game cannot have {players} players")))
    });
    G::deal(
        &rules,
        players
            .transpose()?
            .unwrap_or_else(|| G::usual_seats(&rules, 2)),
        seed,
    )
}

pub fn no_such_player<G: Playable>(name: &str) -> PyErr {
    refusal(format!(
        "there is no player `{name}`; choose from {}",
        G::PLAYERS.join(", ")
    ))
}

pub fn built_in_entrant<G: Playable>(name: &str) -> PyResult<Entrant<G>> {
    Entrant::built_in(name).ok_or_else(|| no_such_player::<G>(name))
}

/// Calls a generic function for the game of that name.
macro_rules! for_game {
    ($name:expr, $function:ident($($argument:expr),*)) => {
        match $name.to_lowercase().parse::<podhradi_arena::GameKind>() {
            Ok(kind) => podhradi_arena::with_game!(kind, G => $function::<G>($($argument),*)),
            Err(unknown) => Err($crate::convert::refusal(unknown)),
        }
    };
}
pub(crate) use for_game;
