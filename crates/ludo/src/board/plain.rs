//! Plain rules: normal pieces on a short ring with no special square, and one word for a set.

use podhradi_game::Seat;

use super::{Layout, LudoBoard, Roll};
use crate::decision::Decisions;
use crate::{Kind, Move, Piece, Switch};

/// The positions whose pieces can move, a bit for each.
#[derive(Clone, Copy)]
pub(crate) struct Origins(u64);

impl Origins {
    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub(crate) fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The move of the least advanced.
    #[inline(always)]
    pub(crate) fn first(self, roll: Roll) -> Move {
        let piece = Piece::new(Kind::Normal, self.0.trailing_zeros() as u8);
        super::moves::full_step(1, piece, roll)
    }

    /// It goes round once for each piece, since the number of moves cannot be predicted.
    #[inline(always)]
    pub(crate) fn list(mut self, layout: &Layout, roll: Roll, moves: &mut Decisions) {
        moves.fill_if((0..layout.pieces).map(|_| {
            let step = (!self.is_empty(), self.first(roll).into());
            self.0 &= self.0.wrapping_sub(1);
            step
        }));
    }
}

impl Layout {
    /// Whether the face alone says who rolls after a move, and the first to finish ends the game.
    pub(crate) fn is_plain(&self) -> bool {
        let others = [Switch::SumSixes, Switch::MayPass, Switch::PlayOn];
        (self.is_ring && self.has_narrow_home && self.last < 64)
            && !(self.has_special_moves || self.has_special_turns || self.may_deadlock)
            && !(self.has_pairs || others.iter().any(|&switch| self.is_on(switch)))
            && self.rules.squares.is_empty()
            && self.rules.teleports().is_empty()
    }

    #[inline(always)]
    pub(crate) fn has_tries(&self) -> bool {
        self.is_on(Switch::ThreeTries)
    }
}

impl LudoBoard {
    #[inline(always)]
    pub(crate) fn plain_origins(&self, layout: &Layout, seat: Seat, roll: Roll) -> Origins {
        let origins = self.origins::<64>(layout, seat, roll);
        Origins(self.compel_at_start(layout, seat, origins).low_word())
    }

    /// [`LudoBoard::play`], with all left out that plain rules do not need.
    #[inline(always)]
    pub(crate) fn play_plainly(&mut self, layout: &Layout, seat: Seat, chosen: Move) {
        match self.cells[layout.path(seat).cell(chosen.to)] {
            0 => self.step_plainly(layout, seat, chosen),
            _ => self.capture_plainly(layout, seat, chosen),
        }
    }

    #[inline(always)]
    fn step_plainly(&mut self, layout: &Layout, seat: Seat, Move { from, to, .. }: Move) {
        let path = layout.path(seat);
        self.cells[path.cell(from)] = 0;
        self.cells[path.cell(to)] = path.marks[usize::from(to)];
        let (taken, piece) = (self.taken[seat], |at| Piece::new(Kind::Normal, at));
        self.replace(layout, seat, piece(from), piece(to));
        // Quicker than the set that `replace` would gather.
        self.taken[seat] = taken.moved(from, to, self.pieces[seat][0].at);
    }

    #[inline(never)]
    fn capture_plainly(&mut self, layout: &Layout, seat: Seat, chosen: Move) {
        let (path, square) = (layout.path(seat), layout.square_of(seat, chosen.to));
        let owner = self.cells[path.cell(chosen.to)].trailing_zeros() as Seat;
        let (at, piece) = (layout.position_of(owner, square), |at| {
            Piece::new(Kind::Normal, at)
        });
        if owner == seat {
            self.play(layout, seat, chosen, &mut ());
        } else {
            self.replace(layout, owner, piece(at), piece(0));
            self.step_plainly(layout, seat, chosen);
        }
    }
}
