//! Finding the legal moves. Each rule is a stage, and a game pays only for the stages it uses.

use std::hint::select_unpredictable;

use podhradi_game::Seat;

use super::{Board, Layout, Roll};
use crate::decision::Decisions;
use crate::{Decision, Direction, Move, PassReason, Piece, Square, Switch};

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
        moves.clear();
        self.add_full_steps(layout, seat, roll.step, roll.enters, moves);
        if layout.has_special_moves {
            self.apply_special_rules(layout, seat, roll, moves);
        }
        if layout.compels_at_start && moves.has_choice_from(1) {
            self.compel_at_start(layout, seat, moves);
        }
        if layout.is_on(Switch::MustCapture) {
            self.compel_capture(layout, seat, moves);
        }
    }

    fn apply_special_rules(&self, layout: &Layout, seat: Seat, roll: Roll, moves: &mut Decisions) {
        let chooses = layout.rules.direction == Direction::Choose;
        if chooses {
            self.add_full_steps(layout, seat, -roll.step, false, moves);
        }
        if layout.has_short_stops {
            self.add_short_steps(layout, seat, roll.step, moves);
            if chooses {
                self.add_short_steps(layout, seat, -roll.step, moves);
            }
        }
        if layout.is_ring && !layout.is_on(Switch::JumpInHome) {
            moves.retain(|candidate| !self.jumps_in_home(layout, seat, candidate));
        }
        if layout.has_upgrades {
            self.add_upgrades(layout, seat, moves);
        }
        moves.sort();
    }

    /// Uses `&` where `&&` would do: a mispredicted branch costs more than this whole loop.
    #[inline(always)]
    fn add_full_steps(
        &self,
        layout: &Layout,
        seat: Seat,
        step: i8,
        enters: bool,
        moves: &mut Decisions,
    ) {
        const NOWHERE: u8 = u8::MAX;
        let from_yard = if layout.is_ring {
            select_unpredictable(enters, 1, NOWHERE)
        } else {
            step as u8
        };
        let (path, mut previous) = (layout.path(seat), u16::MAX);
        moves.extend_if(self.pieces(layout, seat).iter().map(|&piece| {
            let Piece { at: from, kind } = piece;
            let to = select_unpredictable(from == 0, from_yard, from.wrapping_add_signed(step));
            let legal = (std::mem::replace(&mut previous, piece.rank()) != piece.rank())
                & self.may_land(path, to);
            (
                legal,
                Decision::Move(Move {
                    from,
                    to,
                    kind,
                    upgrade: None,
                }),
            )
        }));
        if step <= 0 {
            moves.retain(|Move { from, to, .. }| {
                to > from || (to < from && to > 0 && from <= layout.track)
            });
        }
    }

    fn add_short_steps(&self, layout: &Layout, seat: Seat, step: i8, moves: &mut Decisions) {
        let mut previous = None;
        for &piece in self.pieces(layout, seat) {
            let Piece { at: from, kind } = piece;
            let is_held = (from == 0 && layout.is_ring) || (from > layout.track && step < 0);
            if previous.replace(piece) == Some(piece) || !kind.stops_short() || is_held {
                continue;
            }
            for distance in 1..step.abs() {
                let to = from.wrapping_add_signed(distance * step.signum());
                let legal = to != 0 && self.may_land(layout.path(seat), to);
                moves.push_if(
                    legal,
                    Decision::Move(Move {
                        from,
                        to,
                        kind,
                        upgrade: None,
                    }),
                );
            }
        }
    }

    fn jumps_in_home(&self, layout: &Layout, seat: Seat, candidate: Move) -> bool {
        let passed = candidate.from.max(layout.track) + 1..candidate.to;
        self.pieces(layout, seat)
            .iter()
            .any(|piece| passed.contains(&piece.at))
    }

    /// The list is in order, so the moves from the yard and from the start are its first.
    #[inline]
    fn compel_at_start(&self, layout: &Layout, seat: Seat, moves: &mut Decisions) {
        let from = |at| {
            move |decision: &&Decision| {
                decision
                    .as_move()
                    .is_some_and(|candidate| candidate.from == at)
            }
        };
        let entering = moves.iter().take_while(from(0)).count();
        let clearing = moves[entering..].iter().take_while(from(1)).count();
        if clearing > 0 && layout.is_on(Switch::MustClearStart) && self.pieces[seat][0].at == 0 {
            moves.keep(entering..entering + clearing);
        } else if entering > 0 && layout.is_on(Switch::MustEnter) {
            moves.keep(0..entering);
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
