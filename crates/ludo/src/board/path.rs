//! The board as one seat travels it.

use podhradi_game::{MAX_SEATS, Seat};

use super::{Layout, Positions};
use crate::rules::{MAX_PIECES, MAX_TRACK};
use crate::{Kind, Piece, Square, Switch};

/// Every place that holds one piece has a cell. A track square's cell is its number, and the
/// home lanes follow.
pub(super) const CELLS: usize = WALL as usize + 1;
/// The cell of every place that holds any number of pieces. It always looks empty.
pub(super) const ROOMY: u8 = 0;
/// The cell of every position beyond the board. It is always taken.
pub(super) const WALL: u8 = MAX_TRACK + 1 + (MAX_SEATS * MAX_PIECES) as u8;
/// In a cell, beside the bit of the occupant's seat: nobody may land here.
pub(super) const SAFE: u8 = 0x80;

/// Its tables go by position, and take any byte.
#[derive(Clone)]
pub(super) struct Path {
    cells: [u8; 256],
    /// The yard and home count as plain.
    squares: [Square; 256],
    /// What a piece leaves in its cell, unless its kind makes it safe anyway.
    marks: [u8; 256],
    /// What a piece of each kind adds to its mark.
    armour: [u8; Kind::COUNT],
    /// The marks that bar this seat from landing.
    pub(super) barred: u8,
    /// The track and home.
    road: Positions,
    /// Where a piece keeps its own side from landing.
    exclusive: Positions,
}

impl Path {
    pub(super) const UNUSED: Self = Self {
        cells: [WALL; 256],
        squares: [Square::Plain; 256],
        marks: [0; 256],
        armour: [0; _],
        barred: SAFE,
        road: Positions::NONE,
        exclusive: Positions::NONE,
    };

    pub(super) fn new(layout: &Layout, seat: Seat) -> Self {
        let (mut path, own) = (Self::UNUSED, 1 << seat);
        if !layout.is_on(Switch::CaptureOwn) {
            path.barred |= own;
        }
        for at in 0..=layout.last {
            let (cell, square) = if layout.is_on_track(at) {
                let number = layout.square_of(seat, at);
                let square = layout.rules.square(number);
                let is_roomy = layout.has_pairs || layout.effect_of(square).shelter;
                (if is_roomy { ROOMY } else { number }, square)
            } else if at > 0 && layout.has_narrow_home {
                (
                    MAX_TRACK + (seat * MAX_PIECES) as u8 + (at - layout.lap),
                    Square::Plain,
                )
            } else {
                (ROOMY, Square::Plain)
            };
            let is_safe = at > layout.lap || (at == 1 && layout.is_on(Switch::SafeStarts));
            let mark = own | if is_safe { SAFE } else { 0 };
            path.cells[usize::from(at)] = cell;
            path.squares[usize::from(at)] = square;
            path.marks[usize::from(at)] = mark;
            path.exclusive =
                path.exclusive | Positions::only(at).when(cell != ROOMY && mark & path.barred != 0);
        }
        for kind in layout
            .rules
            .kinds()
            .filter(|&kind| layout.piece(kind).armoured)
        {
            path.armour[kind as usize] = SAFE;
        }
        path.road = (1..=layout.last).collect();
        path
    }

    #[inline]
    pub(super) fn cell(&self, at: u8) -> usize {
        self.cells[usize::from(at)].into()
    }

    #[inline]
    pub(super) fn square(&self, at: u8) -> Square {
        self.squares[usize::from(at)]
    }

    #[inline]
    pub(super) fn mark(&self, piece: Piece) -> u8 {
        self.marks[usize::from(piece.at)] | self.armour[piece.kind as usize]
    }

    /// Where the seat may land as far as the places of its own pieces go.
    #[inline]
    pub(super) fn open(&self, taken: Positions) -> Positions {
        self.road & !(taken & self.exclusive)
    }
}
