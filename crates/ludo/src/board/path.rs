//! The board as one seat travels it.

use podhradi_game::MAX_SEATS;

use super::PositionSet;
use crate::rules::{MAX_PIECES, MAX_TRACK};
use crate::{Kind, Piece, Square};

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
    pub(super) cells: [u8; 256],
    /// The yard and home count as plain.
    pub(super) squares: [Square; 256],
    /// What a piece leaves in its cell, unless its kind makes it safe anyway.
    pub(super) marks: [u8; 256],
    /// What a piece of each kind adds to its mark.
    pub(super) armour: [u8; Kind::COUNT],
    /// The marks that bar this seat from landing.
    pub(super) barred: u8,
    /// The track and home.
    pub(super) road: PositionSet,
    /// Where a piece keeps its own side from landing.
    pub(super) exclusive: PositionSet,
}

impl Path {
    pub(super) const UNUSED: Self = Self {
        cells: [WALL; 256],
        squares: [Square::Plain; 256],
        marks: [0; 256],
        armour: [0; _],
        barred: SAFE,
        road: PositionSet::NONE,
        exclusive: PositionSet::NONE,
    };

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
    pub(super) fn open(&self, taken: PositionSet) -> PositionSet {
        self.road & !(taken & self.exclusive)
    }
}
