//! What a script's `choose` gets.

use std::any::Any;

use podhradi_game::Game;
use podhradi_labyrinth::Labyrinth;
use podhradi_ludo::Ludo;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

pub(super) use super::ludo::Board;
use super::{labyrinth, ludo};

/// The `position` and `moves` that a script's `choose` gets at a decision. They have one shape
/// under all of a game's rules, and `moves` follows the order of [`Game::decisions`].
pub fn script_question<G: Game>(game: &G) -> Value {
    let question = Question::of(game);
    let mut arguments = json!(question);
    if let (Some(position), Value::Object(board)) =
        (arguments[0].as_object_mut(), json!(question.board()))
    {
        position.extend(board);
    }
    json!({ "position": arguments[0].take(), "moves": arguments[1].take() })
}

/// It serialises as the two arguments, less what the [`Board`] holds.
pub(super) enum Question<'a> {
    Ludo(&'a Ludo),
    Labyrinth(&'a Labyrinth),
    /// A game of somebody else's asks as it asks an outside bot.
    Other(Value),
}

impl<'a> Question<'a> {
    pub(super) fn of<G: Game>(game: &'a G) -> Self {
        let any: &dyn Any = game;
        (any.downcast_ref().map(Self::Ludo))
            .or_else(|| any.downcast_ref().map(Self::Labyrinth))
            .unwrap_or_else(|| Self::Other(json!(game.question())))
    }

    /// The part of the position that no move changes, and that is therefore sent once.
    pub(super) fn board(&self) -> Option<Board> {
        match self {
            Self::Ludo(game) => Some(Board(game.setup().clone())),
            _ => None,
        }
    }
}

impl Serialize for Question<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Ludo(game) => ludo::arguments(game).serialize(serializer),
            Self::Labyrinth(game) => labyrinth::arguments(game).serialize(serializer),
            Self::Other(asked) => (&asked["position"], &asked["moves"]).serialize(serializer),
        }
    }
}
