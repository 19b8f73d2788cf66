//! Why a piece cannot move. It asks what finding the moves asks, one piece at a time. Only a
//! listener needs this, so a game without one never comes here.

use podhradi_game::Seat;

use super::{Layout, LudoBoard, PositionSet, Roll};
use crate::{Decision, Move, Obstacle, Piece, Stop, StopReason};

impl LudoBoard {
    /// A stop for each piece that has no move among the `legal` ones. Pieces alike count once.
    pub(crate) fn stops(
        &self,
        layout: &Layout,
        seat: Seat,
        roll: Roll,
        legal: &[Decision],
    ) -> Vec<Stop> {
        let mut candidates = layout.decisions();
        self.find_candidates(layout, seat, roll, &mut candidates);
        let origins = moves(&candidates).map(|it| it.from).collect();
        let left = self.compel_at_start(layout, seat, origins);
        let compulsion = |piece: Piece| match (left.contains(piece.at), left.contains(0)) {
            (true, _) => StopReason::MustCapture,
            (false, true) => StopReason::MustEnter,
            (false, false) => StopReason::MustClearStart,
        };
        let stop = |piece| {
            if can_move(piece, &candidates) {
                return Some(alone(piece, compulsion(piece)));
            }
            let each_way = self.hindrances(layout, seat, roll, piece);
            each_way.min_by_key(|stop| stop.obstacle.is_none())
        };
        (self.distinct_pieces(layout, seat))
            .filter(|&piece| !can_move(piece, legal))
            .filter_map(stop)
            .collect()
    }

    /// Of the `stops`, those that are worth telling, each cause once. A blockade is also told of
    /// where the piece can still stop short or turn round.
    pub(super) fn notable_stops(
        &self,
        layout: &Layout,
        seat: Seat,
        roll: Roll,
        stops: &[Stop],
    ) -> Vec<Stop> {
        let blockaded = (self.distinct_pieces(layout, seat))
            .flat_map(|piece| self.hindrances(layout, seat, roll, piece))
            .filter(|stop| stop.reason == StopReason::Blockade);
        let mut notable: Vec<Stop> = Vec::new();
        for stop in stops.iter().copied().chain(blockaded) {
            let is_alike =
                |told: &Stop| (told.reason, told.obstacle) == (stop.reason, stop.obstacle);
            if !stop.reason.is_obvious() && !notable.iter().any(is_alike) {
                notable.push(stop);
            }
        }
        notable
    }

    fn distinct_pieces(&self, layout: &Layout, seat: Seat) -> impl Iterator<Item = Piece> {
        (self.pieces(layout, seat).chunk_by(Piece::eq)).map(|alike| alike[0])
    }

    /// What keeps a piece from playing the whole roll, for each way that it may go.
    fn hindrances(
        &self,
        layout: &Layout,
        seat: Seat,
        roll: Roll,
        piece: Piece,
    ) -> impl Iterator<Item = Stop> {
        let turns = layout.piece(piece.kind).both_ways && layout.is_on_track(piece.at);
        let steps = std::iter::once(roll.step).chain(turns.then_some(-roll.step));
        steps.filter_map(move |step| {
            match self.landing(layout, seat, Roll { step, ..roll }, piece) {
                Ok(to) => self.in_the_way(layout, seat, piece, to),
                Err(reason) => Some(alone(piece, reason)),
            }
        })
    }

    /// The furthest that the roll would take a piece if nothing stood in its way.
    fn landing(
        &self,
        layout: &Layout,
        seat: Seat,
        roll: Roll,
        Piece { at, kind }: Piece,
    ) -> Result<u8, StopReason> {
        let wanted = i16::from(at) + i16::from(roll.step);
        let to = wanted.clamp(1, layout.last.into());
        let fits = to != i16::from(at) && (to == wanted || layout.piece(kind).stops_short);
        let is_packed = || (at + 1..=layout.last).all(|ahead| self.taken[seat].contains(ahead));
        if at == 0 && layout.is_ring {
            roll.enters.then_some(1).ok_or(StopReason::CannotEnter)
        } else if at >= layout.finish && (roll.step <= 0 || !fits || is_packed()) {
            Err(StopReason::Finished)
        } else {
            match roll.step {
                0 if roll.value == 0 => Err(StopReason::Zero),
                0 => Err(StopReason::SixIsKept),
                ..0 if !fits || !layout.is_on_track(at) => Err(StopReason::NoWayBack),
                _ => fits.then_some(to as u8).ok_or(StopReason::TooFar),
            }
        }
    }

    fn in_the_way(&self, layout: &Layout, seat: Seat, piece: Piece, to: u8) -> Option<Stop> {
        let way = PositionSet::passed(piece.at, to) | PositionSet::only(to);
        let nearest = |met: PositionSet| met.min_by_key(|at| at.abs_diff(piece.at));
        let (reason, at) = if let Some(at) = nearest(self.blockades(layout, seat) & way) {
            (StopReason::Blockade, at)
        } else if let Some(obstacle) = self.obstacle(layout, seat, to) {
            match obstacle {
                Obstacle::SafePiece => (self.safety(layout, layout.square_of(seat, to))?, to),
                _ => (StopReason::OwnPiece, to),
            }
        } else if self.jumps_in_home(layout, seat, piece.at, to) {
            let passed = self.taken[seat] & way & !layout.on_track;
            (StopReason::PieceAtHome, nearest(passed)?)
        } else {
            return None;
        };
        Some(Stop {
            piece,
            reason,
            obstacle: Some(at),
        })
    }

    /// Why the piece on a square cannot be captured.
    fn safety(&self, layout: &Layout, square: u8) -> Option<StopReason> {
        (0..layout.seats).find_map(|seat| match *self.on_square(layout, seat, square) {
            [lone] if layout.piece(lone.kind).armoured => Some(StopReason::Armoured(lone.kind)),
            [lone] if layout.is_safe(seat, lone) => Some(StopReason::SafeStart),
            _ => None,
        })
    }
}

/// Why a roll with these stops moves nothing. The piece that came nearest to moving says most.
pub(super) fn pass_reason(stops: &[Stop]) -> StopReason {
    let reasons = stops.iter().map(|stop| stop.reason);
    let weight = |&reason: &StopReason| (!reason.is_obvious(), reason != StopReason::Finished);
    reasons.max_by_key(weight).unwrap_or(StopReason::Finished)
}

fn moves(decisions: &[Decision]) -> impl Iterator<Item = Move> {
    decisions.iter().filter_map(|decision| decision.as_move())
}

fn can_move(piece: Piece, decisions: &[Decision]) -> bool {
    moves(decisions).any(|it| Piece::new(it.kind, it.from) == piece)
}

/// A stop with no other piece in the way.
fn alone(piece: Piece, reason: StopReason) -> Stop {
    Stop {
        piece,
        reason,
        obstacle: None,
    }
}
