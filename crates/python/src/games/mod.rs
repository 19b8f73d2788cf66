//! What a game supplies to be played from Python.

mod labyrinth;
mod ludo;
mod ludo_text;
mod maze;
mod maze_rules;

use std::hash::Hash;
use std::ops::RangeInclusive;

use podhradi::TournamentGame;
use podhradi_arena::Boards;
use podhradi_game::{Game, Player, Seat};
use pyo3::prelude::*;
use serde_json::Value;

use crate::coding::Coding;
use crate::convert::{Given, refusal};
pub use maze::WhiteLady;

pub trait Playable: Game {
    /// Whom to ask when no player is named.
    const STRONGEST: &str;
    /// The names of [`Playable::info`]'s numbers.
    const INFO: &[&str] = &[];
    /// Whether [`Playable::guess`] can differ from the game.
    const HAS_SECRETS: bool = false;

    /// Rules with no players seated yet.
    type Rules: Send + Sync;
    type Coding: Coding<Self>;
    type Key: Hash + Eq;

    fn read_rules(rules: Given<'_, '_>) -> PyResult<Self::Rules>;

    /// As many players as fit best, out of a field of `entrants`.
    fn usual_seats(rules: &Self::Rules, entrants: usize) -> usize;

    fn deal(rules: &Self::Rules, players: usize, seed: u64) -> PyResult<Self::Setup>;

    /// The next game's setup, under the same rules.
    fn deal_again(setup: &Self::Setup, seed: u64) -> PyResult<Self::Setup>;

    fn has_rules_of(&self, other: &Self) -> bool;

    /// The game at a position, and a setup with its rules.
    fn at(position: &Value, seed: u64) -> PyResult<(Self::Setup, Self)>;

    /// All that `viewer` can know.
    fn position(&self, viewer: Option<Seat>) -> Value;

    /// What the seat to act can know, but for the rules and how long the game has gone on.
    fn key(&self) -> Self::Key;

    /// The game with its secrets, for a pickle. It need not repeat its setup's rules.
    fn snapshot(&self) -> Value;

    fn restore(setup: &Self::Setup, snapshot: &Value) -> PyResult<Self>;

    /// A setup that begins here, if a save of this game can.
    fn setup_here(&self) -> Option<Self::Setup> {
        None
    }

    /// One way that the game may stand, for all that the seat to act knows.
    fn guess(&self, _seed: u64) -> Self {
        self.clone()
    }

    /// 1 for the winner, and the others share −1. A game with no winner gives nothing.
    fn reward(&self, seat: Seat) -> f32 {
        match self.winner() {
            Some(winner) if winner == seat => 1.0,
            Some(_) => -1.0 / (self.seats() - 1) as f32,
            None => 0.0,
        }
    }

    /// Whether the limit on its length has ended it, with no winner.
    fn is_truncated(&self) -> bool;

    fn info(&self) -> impl IntoIterator<Item = usize> {
        []
    }

    /// A built-in player for games like this one. Call it with the GIL released.
    fn player(&self, name: &str) -> PyResult<Box<dyn Player<Self>>> {
        built_in(name)
    }

    /// Each decision's chance of winning, if the player of that name judges chances.
    fn judged(&self, _player: &str) -> Option<PyResult<Vec<f64>>> {
        None
    }

    fn svg(&self) -> String;

    fn text(&self) -> String;
}

fn built_in<G: Game>(name: &str) -> PyResult<Box<dyn Player<G>>> {
    G::built_in(name).ok_or_else(|| {
        let names = G::PLAYERS.join(", ");
        refusal(format!("there is no player `{name}`; choose from {names}"))
    })
}

pub fn setup<G: Playable>(
    rules: Given<'_, '_>,
    players: Option<i64>,
    seed: u64,
) -> PyResult<G::Setup> {
    let rules = G::read_rules(rules)?;
    let players = match players {
        Some(players) => usize::try_from(players)
            .map_err(|_| refusal(format!("a game cannot have {players} players")))?,
        None => G::usual_seats(&rules, 2),
    };
    G::deal(&rules, players, seed)
}

pub fn no_such_game(name: &str) -> PyErr {
    refusal(format!(
        "there is no game `{name}`; choose ludo, labyrinth or maze"
    ))
}

/// Calls a generic function for the game of that name. A maze can be given another outcome.
macro_rules! for_game {
    ($name:expr, $function:ident($($argument:expr),*)) => {
        for_game!(
            $name,
            $function($($argument),*),
            $function::<$crate::games::WhiteLady>($($argument),*)
        )
    };
    ($name:expr, $function:ident($($argument:expr),*), $for_maze:expr) => {
        match $name.to_lowercase().parse::<podhradi_arena::GameKind>() {
            Ok(kind) => podhradi_arena::with_game!(kind, G => $function::<G>($($argument),*)),
            Err(_) if $name.eq_ignore_ascii_case("maze") => $for_maze,
            Err(_) => Err($crate::games::no_such_game($name)),
        }
    };
}
pub(crate) use for_game;

/// What only the games for several players have: saves and tournaments.
pub trait Contested: Playable + TournamentGame {
    const MAX_SAVE_BYTES: usize;
    const SEATS: RangeInclusive<usize>;

    fn boards(rules: &Self::Rules, seats: usize) -> Boards<Self>;
}
