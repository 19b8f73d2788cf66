//! Why a roll moves less than it might. Only a listener needs this.

use podhradi_game::Seat;

use super::{Layout, LudoBoard, PositionSet, Roll};
use crate::{Event, PassReason, Piece};

impl LudoBoard {
    /// An event for each move of the whole roll that a blockade stops.
    pub(super) fn blockaded(&self, layout: &Layout, seat: Seat, roll: Roll) -> Vec<Event> {
        let blockades = self.blockades(layout, seat);
        let mut events = Vec::new();
        for (Piece { kind, at: from }, to) in self.attempts(layout, seat, roll) {
            let met = blockades & (PositionSet::passed(from, to) | PositionSet::only(to));
            if let Some(at) = met.min_by_key(|at| at.abs_diff(from)) {
                events.push(Event::Blockaded {
                    seat,
                    kind,
                    from,
                    at,
                });
            }
        }
        events
    }

    /// Why a roll has no legal move.
    pub(super) fn pass_reason(&self, layout: &Layout, seat: Seat, roll: Roll) -> PassReason {
        let is_under_way = |piece: &Piece| (1..layout.finish).contains(&piece.at);
        let attempts = self.attempts(layout, seat, roll);
        if !self.blockaded(layout, seat, roll).is_empty() {
            PassReason::Blockade
        } else if attempts.iter().any(|(piece, _)| piece.at <= layout.lap) {
            PassReason::Blocked
        } else if layout.is_ring && !self.pieces(layout, seat).iter().any(is_under_way) {
            PassReason::CannotEnter
        } else {
            match roll.step {
                0 => PassReason::Zero,
                ..0 => PassReason::NoWayBack,
                1.. => PassReason::TooFar,
            }
        }
    }

    /// Each piece with the furthest that the roll would take it, each way, on an empty board.
    fn attempts(&self, layout: &Layout, seat: Seat, roll: Roll) -> Vec<(Piece, u8)> {
        let mut pieces = self.pieces(layout, seat).to_vec();
        pieces.dedup();
        let mut attempts = Vec::new();
        for piece in pieces {
            if piece.at == 0 && layout.is_ring {
                attempts.extend(roll.enters.then_some((piece, 1)));
                continue;
            }
            let (abilities, step) = (layout.piece(piece.kind), i16::from(roll.step));
            let steps = [step, if abilities.both_ways { -step } else { 0 }];
            for step in steps
                .into_iter()
                .filter(|&step| step > 0 || layout.is_on_track(piece.at))
            {
                let wanted = i16::from(piece.at) + step;
                let to = wanted.clamp(1, layout.last.into());
                if (to == wanted || abilities.stops_short) && to != i16::from(piece.at) {
                    attempts.push((piece, to as u8));
                }
            }
        }
        attempts
    }
}
