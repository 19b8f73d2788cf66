//! What a bot is asked.

use podhradi_game::{Game, Seat};
use serde_json::{Value, json};

/// [`Game::question`] for a [`Bot`](crate::Bot), which plays any game. Every [`Game`] is one.
pub trait Question {
    /// The game's name.
    fn game(&self) -> &'static str;

    /// The seat that decides.
    fn seat(&self) -> Option<Seat>;

    /// How many moves there are to choose from.
    fn moves(&self) -> usize;

    /// Appends the JSON of [`Game::fixed_fields`]: an object, or null.
    fn write_fixed(&self, json: &mut Vec<u8>);

    /// Appends the JSON of `[position, moves]`, without the fixed fields.
    fn write_arguments(&self, json: &mut Vec<u8>);

    /// An object with the whole `position`, and the `moves`.
    fn to_json(&self) -> Value;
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

    fn write_fixed(&self, json: &mut Vec<u8>) {
        serde_json::to_writer(json, &self.fixed_fields()).expect("it is plain data");
    }

    fn write_arguments(&self, json: &mut Vec<u8>) {
        serde_json::to_writer(json, &self.question()).expect("it is plain data");
    }

    fn to_json(&self) -> Value {
        let (position, moves) = self.question();
        let mut whole = json!({ "position": position, "moves": moves });
        if let (Value::Object(position), Value::Object(fixed)) =
            (&mut whole["position"], json!(self.fixed_fields()))
        {
            position.extend(fixed);
        }
        whole
    }
}
