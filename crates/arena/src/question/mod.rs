//! What a bot is asked.

mod labyrinth;
mod ludo;

use std::any::Any;

use podhradi_game::{Game, Seat};
use podhradi_labyrinth::Labyrinth;
use podhradi_ludo::Ludo;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use ludo::Board;

/// A game at a decision, as far as a bot may see it. Every [`Game`] is one.
pub trait Question {
    /// The game's name.
    fn game(&self) -> &'static str;

    /// The seat that decides.
    fn seat(&self) -> Option<Seat>;

    /// How many moves there are to choose from.
    fn moves(&self) -> usize;

    /// Appends the JSON of the position's fields that no move changes: an object, or null.
    fn write_shared(&self, json: &mut Vec<u8>);

    /// Appends the JSON of a script's `[position, moves]`, without the shared fields.
    fn write_arguments(&self, json: &mut Vec<u8>);

    /// The whole `position` and `moves` of a script.
    fn for_script(&self) -> Value;

    /// The `position` and `moves` of an outside program.
    fn for_program(&self) -> Value;
}

impl<G: Game> Question for G {
    fn game(&self) -> &'static str {
        G::NAME
    }

    fn seat(&self) -> Option<Seat> {
        self.turn().seat()
    }

    fn moves(&self) -> usize {
        self.decisions().len()
    }

    fn write_shared(&self, json: &mut Vec<u8>) {
        serde_json::to_writer(json, &Arguments::of(self).board()).expect("it is plain data");
    }

    fn write_arguments(&self, json: &mut Vec<u8>) {
        serde_json::to_writer(json, &Arguments::of(self)).expect("it is plain data");
    }

    fn for_script(&self) -> Value {
        script_question(self)
    }

    fn for_program(&self) -> Value {
        json!(self.question())
    }
}

/// The `position` and `moves` that a script's `choose` gets at a decision. They have one shape
/// under all of a game's rules, and `moves` follows the order of [`Game::decisions`].
pub fn script_question<G: Game>(game: &G) -> Value {
    let question = Arguments::of(game);
    let mut arguments = json!(question);
    if let (Some(position), Value::Object(board)) =
        (arguments[0].as_object_mut(), json!(question.board()))
    {
        position.extend(board);
    }
    json!({ "position": arguments[0].take(), "moves": arguments[1].take() })
}

/// It serialises as the two arguments, less what the [`Board`] holds.
enum Arguments<'a> {
    Ludo(&'a Ludo),
    Labyrinth(&'a Labyrinth),
    /// A game of somebody else's asks as it asks an outside bot.
    Other(Value),
}

impl<'a> Arguments<'a> {
    fn of<G: Game>(game: &'a G) -> Self {
        let any: &dyn Any = game;
        (any.downcast_ref().map(Self::Ludo))
            .or_else(|| any.downcast_ref().map(Self::Labyrinth))
            .unwrap_or_else(|| Self::Other(json!(game.question())))
    }

    /// The part of the position that no move changes, and that is therefore sent once.
    fn board(&self) -> Option<Board> {
        match self {
            Self::Ludo(game) => Some(Board(game.setup().clone())),
            _ => None,
        }
    }
}

impl Serialize for Arguments<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Ludo(game) => ludo::arguments(game).serialize(serializer),
            Self::Labyrinth(game) => labyrinth::arguments(game).serialize(serializer),
            Self::Other(asked) => (&asked["position"], &asked["moves"]).serialize(serializer),
        }
    }
}
