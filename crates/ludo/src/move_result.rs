//! A move with what it leads to, as `ludo moves` gives it.

use podhradi_game::Seat;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::board::{Layout, LudoBoard, Roll};
use crate::{Kind, Move, Piece};

/// A legal move and what it leads to. It serialises with the names that the rules give their
/// invented pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveResult {
    /// The move.
    pub played: Move,
    /// Each seat's pieces after it, by position and then by the name of their kind.
    pub after: Vec<Vec<Piece>>,
    /// Whether the move earns another roll, even if it wins.
    pub again: bool,
    invented_names: Vec<String>,
}

impl MoveResult {
    pub(crate) fn new(
        layout: &Layout,
        mut board: LudoBoard,
        seat: Seat,
        roll: Roll,
        played: Move,
    ) -> Self {
        let ending = board.play(layout, seat, played, &mut ());
        let inventions = layout.rules.invented_pieces.iter();
        Self {
            played,
            after: all_pieces(layout, &board),
            again: ending.earns_a_roll(layout, roll),
            invented_names: inventions.map(|piece| piece.name.clone()).collect(),
        }
    }

    /// What the rules of this move call a kind.
    pub fn kind_name(&self, kind: Kind) -> &str {
        let invented = kind.slot().and_then(|slot| self.invented_names.get(slot));
        invented.map_or(kind.name(), String::as_str)
    }
}

impl Serialize for MoveResult {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let name = |kind| self.kind_name(kind);
        let fields = json!({
            "from": self.played.from,
            "to": self.played.to,
            "kind": name(self.played.kind),
            "upgrade": self.played.upgrade.map(name),
            "after": named_sets(&self.after, name),
            "again": self.again,
        });
        fields.serialize(serializer)
    }
}

fn all_pieces(layout: &Layout, board: &LudoBoard) -> Vec<Vec<Piece>> {
    let set = |seat| {
        let mut set = board.pieces(layout, seat).to_vec();
        set.sort_by_key(|piece| (piece.at, layout.rules.kind_name(piece.kind)));
        set
    };
    (0..layout.seats).map(set).collect()
}

/// A normal piece is just its position.
fn named_sets<'a>(sets: &[Vec<Piece>], name: impl Fn(Kind) -> &'a str) -> Value {
    let piece = |&Piece { kind, at }: &Piece| match kind {
        Kind::Normal => json!(at),
        _ => json!({ "at": at, "kind": name(kind) }),
    };
    sets.iter()
        .map(|set| Value::from_iter(set.iter().map(piece)))
        .collect()
}
