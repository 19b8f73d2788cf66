use podhradi_game::Seat;
use serde::Serialize;

use crate::{Cell, Push, Tile, Treasure};

/// Something that everyone at the table sees happen. None tells what card comes next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Event {
    /// A line slid by one tile, with the pawns and treasures on it.
    Pushed {
        /// Who pushed.
        seat: Seat,
        /// The side, the line and the tile that went in.
        push: Push,
        /// The treasure on the tile that went in.
        treasure_in: Option<Treasure>,
        /// The tile that fell out, which is the new spare.
        tile_out: Tile,
        /// The treasure on the new spare.
        treasure_out: Option<Treasure>,
    },
    /// A pawn was pushed off and landed on the inserted tile.
    CarriedRound {
        /// Whose pawn.
        seat: Seat,
        /// Where it stood before the push.
        from: Cell,
        /// Where it landed.
        to: Cell,
    },
    /// A pawn walked, or stayed.
    Walked {
        /// Whose pawn.
        seat: Seat,
        /// A shortest path with both its ends. A pawn that stayed has just its own cell.
        path: Vec<Cell>,
    },
    /// A walk ended on a treasure that was sought.
    Collected {
        /// Who collected it.
        seat: Seat,
        /// Which treasure.
        treasure: Treasure,
        /// Where it was.
        at: Cell,
    },
    /// The game is won.
    Won {
        /// The winner.
        seat: Seat,
    },
    /// The turn limit ended the game.
    Drawn,
}
