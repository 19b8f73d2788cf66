//! Who stands where: what bars a landing, what stops a move, and who can be captured.
//!
//! Where a square holds one piece, its cell tells. Under `pairs` the track has no cells, and each
//! seat's list is asked.

use podhradi_game::Seat;

use super::{Layout, LudoBoard, PositionSet, SAFE};
use crate::{Obstacle, Pairs, Piece};

impl LudoBoard {
    /// The pieces of `seat` on a square of the track.
    #[inline]
    pub(super) fn on_square(&self, layout: &Layout, seat: Seat, square: u8) -> &[Piece] {
        let at = layout.position_of(seat, square);
        if at > layout.lap || !self.taken[seat].contains(at) {
            return &[];
        }
        let pieces = self.pieces(layout, seat);
        let onward = &pieces[pieces.iter().take_while(|piece| piece.at < at).count()..];
        &onward[..onward.iter().take_while(|piece| piece.at == at).count()]
    }

    /// The piece of `seat` that can be captured on a square of the track.
    #[inline]
    pub(crate) fn prey(&self, layout: &Layout, seat: Seat, square: u8) -> Option<Piece> {
        match *self.on_square(layout, seat, square) {
            [lone] if !layout.is_safe(seat, lone) => Some(lone),
            _ => None,
        }
    }

    #[inline]
    pub(super) fn may_land(&self, layout: &Layout, seat: Seat, at: u8) -> bool {
        let path = layout.path(seat);
        (self.cells[path.cell(at)] & path.barred == 0)
            & !(layout.has_pairs && self.opponent_in_the_way(layout, seat, at).is_some())
    }

    /// Why a piece may not land on a position of the board, if so.
    pub(super) fn obstacle(&self, layout: &Layout, seat: Seat, at: u8) -> Option<Obstacle> {
        let path = layout.path(seat);
        let cell = self.cells[path.cell(at)];
        if cell & path.barred == 0 {
            (layout
                .has_pairs
                .then(|| self.opponent_in_the_way(layout, seat, at)))
            .flatten()
        } else if cell & path.barred == SAFE && layout.is_on_track(at) {
            Some(Obstacle::SafePiece)
        } else {
            Some(Obstacle::OwnPiece)
        }
    }

    /// Under `pairs`, where one's own pieces are never in the way on the track.
    fn opponent_in_the_way(&self, layout: &Layout, seat: Seat, at: u8) -> Option<Obstacle> {
        if !layout.is_on_track(at) || layout.effect(seat, at).shelter {
            return None;
        }
        let square = layout.square_of(seat, at);
        layout
            .opponents(seat)
            .find_map(|other| match *self.on_square(layout, other, square) {
                [lone] if layout.is_safe(other, lone) => Some(Obstacle::SafePiece),
                [_, _, ..] if layout.rules.pairs == Pairs::Block => Some(Obstacle::Blockade),
                _ => None,
            })
    }

    /// The positions of `seat` on which an opponent has a blockade.
    pub(super) fn blockades(&self, layout: &Layout, seat: Seat) -> PositionSet {
        let mut blockades = PositionSet::NONE;
        if layout.rules.pairs != Pairs::Block {
            return blockades;
        }
        for other in layout.opponents(seat) {
            for two in self.pieces(layout, other).windows(2) {
                let at = two[0].at;
                if at == two[1].at && layout.is_on_track(at) && !layout.effect(other, at).shelter {
                    let square = layout.square_of(other, at);
                    blockades = blockades | PositionSet::only(layout.position_of(seat, square));
                }
            }
        }
        blockades & layout.on_track
    }

    /// Whether going forward passes one's own piece in a home where that is not allowed.
    #[inline]
    pub(super) fn jumps_in_home(&self, layout: &Layout, seat: Seat, from: u8, to: u8) -> bool {
        layout.bars_jumps
            && to > layout.lap
            && self.taken[seat].meets(PositionSet::passed(from.max(layout.lap), to))
    }
}
