//! Finding the legal moves. One stage does for a plain game, and special rules build on it.

use std::hint::select_unpredictable;

use podhradi_game::Seat;

use super::{Board, Layout, Positions, Roll};
use crate::decision::Decisions;
use crate::{Decision, Direction, Kind, Move, PassReason, Piece, Square, Switch};

impl Board {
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
            return self.find_special_moves(layout, seat, roll, moves);
        }
        let origins = self.origins(layout, seat, roll);
        let origins = self.compel_at_start(layout, seat, origins);
        moves.fill(origins.map(|at| {
            full_step(
                layout,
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
    fn origins(&self, layout: &Layout, seat: Seat, roll: Roll) -> Positions {
        let taken = self.taken[seat];
        let open = layout.path(seat).open(taken);
        let stepping = match roll.step {
            1.. => open.before(roll.step) & layout.steps_from,
            0 => Positions::NONE,
            ..0 => open.before(roll.step) & layout.on_track,
        };
        let entering = Positions::YARD.when(roll.enters & open.meets(Positions::START));
        taken & (stepping | entering)
    }

    /// Of the positions that have a move, those that the `must_` switches of a ring leave.
    #[inline(always)]
    fn compel_at_start(&self, layout: &Layout, seat: Seat, origins: Positions) -> Positions {
        let must_clear =
            layout.is_on(Switch::MustClearStart) & self.taken[seat].meets(Positions::YARD);
        let origins = origins.prefer(Positions::START.when(must_clear));
        origins.prefer(Positions::YARD.when(layout.is_on(Switch::MustEnter)))
    }

    fn find_special_moves(&self, layout: &Layout, seat: Seat, roll: Roll, moves: &mut Decisions) {
        moves.clear();
        self.add_steps(layout, seat, roll, moves);
        if layout.rules.direction == Direction::Choose {
            self.add_steps(
                layout,
                seat,
                Roll {
                    step: -roll.step,
                    enters: false,
                    ..roll
                },
                moves,
            );
        }
        if layout.is_ring && !layout.is_on(Switch::JumpInHome) {
            moves.retain(|candidate| !self.jumps_in_home(layout, seat, candidate));
        }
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
        if layout.has_upgrades {
            self.add_upgrades(layout, seat, moves);
        }
        moves.sort();
    }

    /// The moves of every kind of piece in one direction.
    fn add_steps(&self, layout: &Layout, seat: Seat, roll: Roll, moves: &mut Decisions) {
        let (path, origins) = (layout.path(seat), self.origins(layout, seat, roll));
        let mut previous = None;
        for &piece in self.pieces(layout, seat) {
            let is_new = previous.replace(piece) != Some(piece);
            let full = full_step(layout, piece, roll);
            moves.push_if(
                is_new & origins.contains(piece.at) & self.may_land(path, full.to),
                full.into(),
            );
            let may_step = if roll.step < 0 {
                layout.on_track
            } else {
                layout.steps_from
            };
            if is_new && piece.kind.stops_short() && may_step.contains(piece.at) {
                for distance in 1..roll.step.abs() {
                    let to = piece.at.wrapping_add_signed(distance * roll.step.signum());
                    moves.push_if(
                        to != 0 && self.may_land(path, to),
                        Move { to, ..full }.into(),
                    );
                }
            }
        }
    }

    fn jumps_in_home(&self, layout: &Layout, seat: Seat, candidate: Move) -> bool {
        let passed = candidate.from.max(layout.track) + 1..candidate.to;
        self.pieces(layout, seat)
            .iter()
            .any(|piece| passed.contains(&piece.at))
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
                && self.try_out(layout, seat, plain).square == Square::Upgrade
            {
                for &kind in plain.kind.upgrades() {
                    moves.push(Decision::Move(Move {
                        upgrade: Some(kind),
                        ..plain
                    }));
                }
            }
        }
    }

    /// Why a roll has no legal move.
    pub(super) fn pass_reason(&self, layout: &Layout, seat: Seat, roll: Roll) -> PassReason {
        let pieces = self.pieces(layout, seat);
        let in_yard = pieces[0].at == 0;
        let on_track = pieces.iter().any(|piece| layout.is_on_track(piece.at));
        let has_room = |piece: &Piece| {
            let step = if piece.kind.stops_short() {
                roll.step.signum()
            } else {
                roll.step
            };
            let to = i16::from(piece.at) + i16::from(step);
            let may_go = layout.is_on_track(piece.at) || (piece.at == 0 && !layout.is_ring);
            may_go && (1..=layout.last.into()).contains(&to)
        };
        if (in_yard && roll.enters) || (roll.step != 0 && pieces.iter().any(has_room)) {
            PassReason::Blocked
        } else if layout.is_ring && !on_track {
            PassReason::CannotEnter
        } else {
            match roll.step {
                0 => PassReason::Zero,
                ..0 => PassReason::NoWayBack,
                1.. => PassReason::TooFar,
            }
        }
    }
}

#[inline(always)]
fn full_step(layout: &Layout, Piece { at: from, kind }: Piece, roll: Roll) -> Move {
    let from_yard = if layout.is_ring { 1 } else { roll.step as u8 };
    let to = select_unpredictable(from == 0, from_yard, from.wrapping_add_signed(roll.step));
    Move {
        from,
        to,
        kind,
        upgrade: None,
    }
}
