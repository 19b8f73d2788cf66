//! The board: it knows where the pieces stand, gives squares their meaning and carries out a turn.

mod capture;
mod deadlock;
mod effect;
mod landing;
mod layout;
mod moves;
mod obstacles;
mod occupancy;
mod path;
mod plain;
mod position_set;
mod turn;

use std::hint::select_unpredictable;

use podhradi_game::{MAX_SEATS, Seat};

pub(crate) use effect::Effect;
pub(crate) use layout::{Layout, Roll};
pub(crate) use turn::{Hand, Next, SIXES_IN_A_ROW, TRIES};

use crate::rules::MAX_PIECES;
use crate::{Kind, Pairs, Piece};
use path::{CELLS, Path, ROOMY, SAFE, WALL};
use position_set::PositionSet;

const USUAL_SET: usize = 4;

/// Where the pieces stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LudoBoard {
    /// Each seat's are in order.
    pieces: [[Piece; MAX_PIECES]; MAX_SEATS],
    /// The same as a set for each seat, to find all its moves at once.
    taken: [PositionSet; MAX_SEATS],
    /// The same by place, so that a landing is one look-up.
    cells: [u8; CELLS],
}

impl Layout {
    /// Whether any number of pieces can stand at this position of `seat`.
    pub(crate) fn is_roomy(&self, seat: Seat, at: u8) -> bool {
        self.path(seat).cell(at) == usize::from(ROOMY)
    }
}

impl LudoBoard {
    /// Every piece in its yard.
    pub(crate) fn new(layout: &Layout) -> Self {
        let mut set = [Piece {
            at: 0,
            kind: Kind::Normal,
        }; MAX_PIECES];
        for (piece, &kind) in set.iter_mut().zip(&layout.rules.pieces) {
            piece.kind = kind;
        }
        set[..layout.pieces].sort_unstable_by_key(|piece| piece.rank());
        let mut cells = [0; CELLS];
        cells[usize::from(WALL)] = SAFE;
        Self {
            pieces: [set; MAX_SEATS],
            taken: [PositionSet::YARD; MAX_SEATS],
            cells,
        }
    }

    /// The board as a game begins: the pieces of a head start are home, normal ones first.
    pub(crate) fn opening(layout: &Layout) -> Self {
        let mut board = Self::new(layout);
        for seat in (0..layout.seats).filter(|&seat| layout.head_start[seat] > 0) {
            let mut set = board.pieces(layout, seat).to_vec();
            set.sort_by_key(|piece| piece.kind != Kind::Normal);
            for (piece, ahead) in set.iter_mut().zip(0..layout.head_start[seat]) {
                piece.at = layout.packed(ahead);
            }
            (board.set_out(layout, seat, &set)).expect("home has room for every piece");
        }
        board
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
            let is_beside_opponent = || {
                let square = layout.square_of(seat, piece.at);
                (layout.opponents(seat))
                    .any(|other| !self.on_square(layout, other, square).is_empty())
            };
            let bars_opponents = layout.rules.pairs == Pairs::Block
                && layout.is_on_track(piece.at)
                && !layout.effect(seat, piece.at).shelter;
            if self.cells[layout.path(seat).cell(piece.at)] != 0
                || (bars_opponents && is_beside_opponent())
            {
                return Err(piece);
            }
            self.pieces[seat][slot] = piece;
            self.occupy(layout.path(seat), piece);
        }
        self.pieces[seat][..layout.pieces].sort_unstable_by_key(|piece| piece.rank());
        self.taken[seat] = set.iter().map(|piece| piece.at).collect();
        Ok(())
    }

    /// From the least advanced to the most.
    #[inline]
    pub(crate) fn pieces(&self, layout: &Layout, seat: Seat) -> &[Piece] {
        &self.pieces[seat][..layout.pieces]
    }

    #[inline]
    pub(crate) fn is_all_home(&self, layout: &Layout, seat: Seat) -> bool {
        self.pieces[seat][0].at >= layout.finish
    }

    /// Whether every piece is in the yard or packed at the end of home.
    pub(crate) fn is_waiting(&self, layout: &Layout, seat: Seat) -> bool {
        let from_the_front = self.pieces(layout, seat).iter().rev().zip(0..);
        from_the_front.fold(true, |waiting, (piece, ahead)| {
            waiting & ((piece.at == 0) | (piece.at == layout.packed(ahead)))
        })
    }

    #[inline]
    fn occupy(&mut self, path: &Path, piece: Piece) {
        self.cells[path.cell(piece.at)] = path.mark(piece);
        self.cells[usize::from(ROOMY)] = 0;
    }

    /// Swaps a piece in its seat's list for `new`, keeping the order.
    #[inline(always)]
    fn replace(&mut self, layout: &Layout, seat: Seat, old: Piece, new: Piece) {
        let pieces = &mut self.pieces[seat];
        // The usual set gets a loop of known length, which the compiler unrolls.
        self.taken[seat] = match layout.pieces {
            USUAL_SET => merge(&mut pieces[..USUAL_SET], old, new),
            count => merge(&mut pieces[..count], old, new),
        };
    }
}

/// Merges `new` into all the pieces but `old`, and returns where they then stand. It has no branch,
/// since who overtakes whom cannot be predicted.
#[inline(always)]
fn merge(pieces: &mut [Piece], old: Piece, new: Piece) -> PositionSet {
    let (mut held, mut taken) = (new, PositionSet::only(new.at));
    for slot in 1..pieces.len() {
        let (this, next) = (pieces[slot - 1], pieces[slot]);
        let other = select_unpredictable(this.rank() < old.rank(), this, next);
        taken = taken | PositionSet::only(other.at);
        let in_order = other.rank() <= held.rank();
        pieces[slot - 1] = select_unpredictable(in_order, other, held);
        held = select_unpredictable(in_order, held, other);
    }
    pieces[pieces.len() - 1] = held;
    taken
}
