//! Finding the legal moves. One stage does for a plain game, and special rules build on it.

use std::hint::select_unpredictable;

use podhradi_game::Seat;

use super::{Layout, LudoBoard, PositionSet, Roll};
use crate::decision::Decisions;
use crate::{Decision, Kind, Move, Piece, Square, Switch};

impl LudoBoard {
    /// Lists the legal moves in order.
    #[inline(always)]
    pub(crate) fn find_moves(
        &self,
        layout: &Layout,
        seat: Seat,
        roll: Roll,
        moves: &mut Decisions,
    ) {
        if layout.has_special_moves {
            self.find_special_moves(layout, seat, roll, moves);
        } else if layout.last < 64 {
            self.find_plain_moves::<64>(layout, seat, roll, moves);
        } else {
            self.find_plain_moves::<128>(layout, seat, roll, moves);
        }
    }

    /// Every position of the board is below `BITS`.
    #[inline(always)]
    fn find_plain_moves<const BITS: u32>(
        &self,
        layout: &Layout,
        seat: Seat,
        roll: Roll,
        moves: &mut Decisions,
    ) {
        let origins = self.origins::<BITS>(layout, seat, roll);
        let origins = self.compel_at_start(layout, seat, origins).within::<BITS>();
        let first = first_step(layout, roll);
        moves.fill(origins.map(|at| {
            full_step(
                first,
                Piece {
                    at,
                    kind: Kind::Normal,
                },
                roll,
            )
            .into()
        }));
    }

    /// The positions whose pieces can play the whole roll, unless a safe piece is in the way.
    #[inline(always)]
    pub(super) fn origins<const BITS: u32>(
        &self,
        layout: &Layout,
        seat: Seat,
        roll: Roll,
    ) -> PositionSet {
        let taken = self.taken[seat].within::<BITS>();
        let open = layout.path(seat).open(taken).within::<BITS>();
        let stepping = match roll.step {
            1.. => open.before::<BITS>(roll.step) & layout.steps_from,
            0 => PositionSet::NONE,
            ..0 => open.before::<BITS>(roll.step) & layout.on_track,
        };
        let entering = PositionSet::YARD.when(roll.enters & open.meets(PositionSet::START));
        taken & (stepping | entering)
    }

    /// Of the positions that have a move, those that the `must_` switches of a ring leave.
    #[inline(always)]
    pub(super) fn compel_at_start(
        &self,
        layout: &Layout,
        seat: Seat,
        origins: PositionSet,
    ) -> PositionSet {
        let must_clear =
            layout.is_on(Switch::MustClearStart) & self.taken[seat].meets(PositionSet::YARD);
        let origins = origins.prefer(PositionSet::START.when(must_clear));
        origins.prefer(PositionSet::YARD.when(layout.is_on(Switch::MustEnter)))
    }

    fn find_special_moves(&self, layout: &Layout, seat: Seat, roll: Roll, moves: &mut Decisions) {
        self.find_candidates(layout, seat, roll, moves);
        let origins = moves
            .iter()
            .filter_map(|decision| Some(decision.as_move()?.from))
            .collect();
        let left = self.compel_at_start(layout, seat, origins);
        if left != origins {
            moves.retain(|candidate| left.contains(candidate.from));
        }
        if layout.is_on(Switch::MustCapture) {
            self.compel_capture(layout, seat, moves);
        }
        if layout.upgrades != 0 {
            self.add_upgrades(layout, seat, moves);
        }
        moves.sort();
    }

    /// The moves that the board allows, before any rule compels one of them.
    pub(super) fn find_candidates(
        &self,
        layout: &Layout,
        seat: Seat,
        roll: Roll,
        moves: &mut Decisions,
    ) {
        moves.clear();
        self.add_steps(layout, seat, roll, layout.kinds, moves);
        if layout.two_way_kinds != 0 {
            let other_way = Roll {
                step: -roll.step,
                enters: false,
                ..roll
            };
            self.add_steps(layout, seat, other_way, layout.two_way_kinds, moves);
        }
        let blockades = self.blockades(layout, seat);
        if layout.bars_jumps || blockades != PositionSet::NONE {
            moves.retain(|Move { from, to, .. }| {
                !blockades.meets(PositionSet::passed(from, to))
                    && !self.jumps_in_home(layout, seat, from, to)
            });
        }
    }

    /// The moves in one direction of the pieces whose kinds have their bits in `kinds`.
    fn add_steps(&self, layout: &Layout, seat: Seat, roll: Roll, kinds: u8, moves: &mut Decisions) {
        let origins = self.origins::<128>(layout, seat, roll);
        let mut previous = None;
        for &piece in self.pieces(layout, seat) {
            let is_new = (previous.replace(piece) != Some(piece)) & (piece.kind.bit() & kinds != 0);
            let full = full_step(first_step(layout, roll), piece, roll);
            moves.push_if(
                is_new & origins.contains(piece.at) & self.may_land(layout, seat, full.to),
                full.into(),
            );
            let may_step = if roll.step < 0 {
                layout.on_track
            } else {
                layout.steps_from
            };
            if is_new && layout.piece(piece.kind).stops_short && may_step.contains(piece.at) {
                for distance in 1..roll.step.abs() {
                    let to = piece.at.wrapping_add_signed(distance * roll.step.signum());
                    moves.push_if(
                        to != 0 && self.may_land(layout, seat, to),
                        Move { to, ..full }.into(),
                    );
                }
            }
        }
    }

    /// Tells whether any move captures.
    pub(super) fn compel_capture(
        &self,
        layout: &Layout,
        seat: Seat,
        moves: &mut Decisions,
    ) -> bool {
        moves.prefer(|candidate| self.try_out(layout, seat, candidate).captured_opponent)
    }

    fn add_upgrades(&self, layout: &Layout, seat: Seat, moves: &mut Decisions) {
        for index in 0..moves.len() {
            if let Decision::Move(plain) = moves[index]
                && layout.square(seat, plain.to) != Square::Plain
                && plain.kind == Kind::Normal
            {
                let square = self.try_out(layout, seat, plain).square;
                for kind in Kind::among(layout.effect_of(square).becomes) {
                    moves.push(Decision::Move(Move {
                        upgrade: Some(kind),
                        ..plain
                    }));
                }
            }
        }
    }
}

/// Where a roll takes a piece from the yard, if it may leave.
#[inline(always)]
fn first_step(layout: &Layout, roll: Roll) -> u8 {
    if layout.is_ring { 1 } else { roll.step as u8 }
}

#[inline(always)]
pub(super) fn full_step(from_yard: u8, Piece { at: from, kind }: Piece, roll: Roll) -> Move {
    let to = select_unpredictable(from == 0, from_yard, from.wrapping_add_signed(roll.step));
    Move {
        from,
        to,
        kind,
        upgrade: None,
    }
}
