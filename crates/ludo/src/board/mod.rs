//! The board: it knows where the pieces stand, gives squares their meaning and carries out a turn.

mod landing;
mod layout;
mod moves;
mod turn;

use podhradi_game::{MAX_SEATS, Seat};

pub(crate) use layout::{Layout, Roll};
pub(crate) use turn::{Hand, Next};

use crate::rules::MAX_PIECES;
use crate::{Kind, Piece, Switch};
use layout::{CELLS, ROOMY, WALL};

/// In a cell, beside the bit of the occupant's seat: nobody may land here.
const SAFE: u8 = 0x80;

/// Where the pieces stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    /// Each seat's are in order.
    pieces: [[Piece; MAX_PIECES]; MAX_SEATS],
    /// The same by place, so that a landing is one look-up.
    cells: [u8; CELLS],
}

impl Board {
    /// Every piece in its yard.
    pub(crate) fn new(layout: &Layout) -> Self {
        let mut set = [Piece {
            at: 0,
            kind: Kind::Normal,
        }; MAX_PIECES];
        for (piece, &kind) in set.iter_mut().zip(&layout.rules.pieces) {
            piece.kind = kind;
        }
        set[..layout.pieces].sort_unstable();
        let mut cells = [0; CELLS];
        cells[usize::from(WALL)] = SAFE;
        Self {
            pieces: [set; MAX_SEATS],
            cells,
        }
    }

    /// Sets out the pieces of a seat that has all of them in its yard. Fails with the first piece
    /// that has no room.
    pub(crate) fn set_out(
        &mut self,
        layout: &Layout,
        seat: Seat,
        set: &[Piece],
    ) -> Result<(), Piece> {
        for (slot, &piece) in set.iter().enumerate() {
            if self.cells[layout.cell(seat, piece.at)] != 0 {
                return Err(piece);
            }
            self.pieces[seat][slot] = piece;
            self.occupy(layout, seat, piece);
        }
        self.pieces[seat][..layout.pieces].sort_unstable();
        Ok(())
    }

    /// From the least advanced to the most.
    #[inline]
    pub(crate) fn pieces(&self, layout: &Layout, seat: Seat) -> &[Piece] {
        &self.pieces[seat][..layout.pieces]
    }

    #[inline]
    pub(crate) fn is_all_home(&self, layout: &Layout, seat: Seat) -> bool {
        self.pieces[seat][0].at > layout.track
    }

    /// Whether every piece is in the yard or packed at the end of home.
    pub(crate) fn is_waiting(&self, layout: &Layout, seat: Seat) -> bool {
        let from_the_front = self.pieces(layout, seat).iter().rev().zip(0..);
        from_the_front.fold(true, |waiting, (piece, ahead)| {
            let packed = layout.last - if layout.is_ring { ahead } else { 0 };
            waiting & ((piece.at == 0) | (piece.at == packed))
        })
    }

    /// Whether nobody could capture `piece` where it stands.
    #[inline]
    pub(crate) fn is_safe(layout: &Layout, piece: Piece) -> bool {
        piece.kind.is_armoured()
            | (piece.at > layout.track)
            | ((piece.at == 1) & layout.is_on(Switch::SafeStarts))
    }

    #[inline]
    fn may_land(&self, layout: &Layout, seat: Seat, at: u8) -> bool {
        let own = u8::from(!layout.is_on(Switch::CaptureOwn)) << seat;
        self.cells[layout.cell(seat, at)] & (SAFE | own) == 0
    }

    #[inline]
    fn occupy(&mut self, layout: &Layout, seat: Seat, piece: Piece) {
        let safety = if Self::is_safe(layout, piece) {
            SAFE
        } else {
            0
        };
        self.cells[layout.cell(seat, piece.at)] = safety | 1 << seat;
        self.cells[usize::from(ROOMY)] = 0;
    }

    #[inline]
    fn vacate(&mut self, layout: &Layout, seat: Seat, at: u8) {
        self.cells[layout.cell(seat, at)] = 0;
    }

    /// Swaps a piece in its seat's list for `new`, keeping the order.
    #[inline]
    fn replace(&mut self, layout: &Layout, seat: Seat, old: Piece, new: Piece) {
        let pieces = &mut self.pieces[seat][..layout.pieces];
        let found = pieces.iter().enumerate();
        let mut slot = found.fold(
            0,
            |found, (slot, &piece)| if piece == old { slot } else { found },
        );
        while slot + 1 < pieces.len() && pieces[slot + 1] < new {
            pieces[slot] = pieces[slot + 1];
            slot += 1;
        }
        while slot > 0 && pieces[slot - 1] > new {
            pieces[slot] = pieces[slot - 1];
            slot -= 1;
        }
        pieces[slot] = new;
    }
}
