//! Carrying out a move: a chain of landings, and what the squares' abilities do to it.

use podhradi_game::{Listener, Seat};

use super::{Layout, LudoBoard};
use crate::{AgainReason, Carry, Event, Move, Obstacle, Piece, Square, Switch};

/// How a move ended.
#[derive(Clone, Copy)]
pub(crate) struct MoveOutcome {
    /// The last square that acted on the piece, even if it carried the piece off.
    pub(crate) square: Square,
    pub(crate) captured_opponent: bool,
    /// The piece's position before the move, and after it.
    way: [u8; 2],
}

impl MoveOutcome {
    #[inline]
    fn finishes_a_piece(self, layout: &Layout) -> bool {
        self.way[0] < layout.finish && self.way[1] >= layout.finish
    }

    /// The turns that the mover has to miss.
    pub(crate) fn misses(self, layout: &Layout) -> u8 {
        layout.effect_of(self.square).miss
    }

    /// Whether the roll or the move earns another roll, even if the move wins.
    pub(crate) fn earns_a_roll(self, layout: &Layout, roll: super::Roll) -> bool {
        (roll.again || self.another_roll(layout).is_some()) && self.misses(layout) == 0
    }

    /// Why the move itself earns another roll, if it does and no turn is to be missed.
    pub(crate) fn another_roll(self, layout: &Layout) -> Option<AgainReason> {
        if self.square == Square::Trampoline {
            Some(AgainReason::Trampoline)
        } else if layout.effect_of(self.square).again {
            Some(AgainReason::Square)
        } else if self.finishes_a_piece(layout) && layout.is_on(Switch::AgainOnGoal) {
            Some(AgainReason::Goal)
        } else {
            let earns = self.captured_opponent && layout.is_on(Switch::AgainOnCapture);
            earns.then_some(AgainReason::Capture)
        }
    }
}

/// A piece that is lifted off the board.
pub(super) struct Mover {
    pub(super) seat: Seat,
    pub(super) piece: Piece,
    pub(super) captured_opponent: bool,
}

impl LudoBoard {
    /// Plays a legal move.
    #[inline(always)]
    pub(crate) fn play(
        &mut self,
        layout: &Layout,
        seat: Seat,
        chosen: Move,
        events: &mut impl Listener<Event>,
    ) -> MoveOutcome {
        let Move {
            from,
            to,
            kind,
            upgrade,
        } = chosen;
        let (path, lifted) = (layout.path(seat), Piece { at: from, kind });
        self.cells[path.cell(from)] = 0;
        events.hear(if from == 0 && layout.is_ring {
            Event::Entered { seat, kind }
        } else {
            Event::Stepped {
                seat,
                kind,
                from,
                to,
            }
        });
        let (mut at, mut square, mut captured_opponent) = (to, Square::Plain, false);
        let meets_something = layout.captures_unseen
            | (self.cells[path.cell(to)] != 0)
            | (path.square(to) != Square::Plain);
        if meets_something {
            let mut mover = Mover {
                seat,
                piece: lifted,
                captured_opponent,
            };
            square = self.travel(layout, &mut mover, to, events);
            (at, captured_opponent) = (mover.piece.at, mover.captured_opponent);
        }
        if let Some(kind) = upgrade {
            events.hear(Event::Upgraded { seat, kind, at });
        }
        if from <= layout.lap && at > layout.lap {
            events.hear(Event::ReachedHome { seat, kind, at });
        }
        let ending = MoveOutcome {
            square,
            captured_opponent,
            way: [from, at],
        };
        if ending.finishes_a_piece(layout) && layout.rules.lane.is_some() {
            events.hear(Event::ReachedGoal { seat, kind });
        }
        let rested = Piece {
            at,
            kind: upgrade.unwrap_or(kind),
        };
        self.occupy(path, rested);
        self.replace(layout, seat, lifted, rested);
        ending
    }

    /// How a legal move would end.
    pub(crate) fn try_out(&self, layout: &Layout, seat: Seat, chosen: Move) -> MoveOutcome {
        let mut copy = *self;
        copy.play(layout, seat, chosen, &mut ())
    }

    /// Returns the last square that acted.
    fn travel(
        &mut self,
        layout: &Layout,
        mover: &mut Mover,
        to: u8,
        events: &mut impl Listener<Event>,
    ) -> Square {
        let (abilities, movement) = (
            layout.piece(mover.piece.kind),
            to as i8 - mover.piece.at as i8,
        );
        if abilities.crushes {
            self.run_over(layout, mover, to, events);
        }
        self.land(layout, mover, to, events);
        let square = self.follow_squares(layout, mover, movement, events);
        if abilities.blast > 0 {
            self.blast(layout, mover, abilities.blast, events);
        }
        square
    }

    /// Lets each square act on the piece until it rests. Only after a rebound does another square
    /// act, and a rebound halves the movement, so every chain ends. It also keeps the piece on
    /// ground that it has just covered, where no blockade can stand.
    #[inline]
    fn follow_squares(
        &mut self,
        layout: &Layout,
        mover: &mut Mover,
        mut movement: i8,
        events: &mut impl Listener<Event>,
    ) -> Square {
        let (seat, kind) = (mover.seat, mover.piece.kind);
        loop {
            let from = mover.piece.at;
            let square = layout.square(seat, from);
            let effect = layout.effect_of(square);
            if effect.blast > 0 {
                self.blast(layout, mover, effect.blast, events);
            }
            let Some(carry) = effect.carry else {
                return square;
            };
            movement = -(movement / 2);
            let wanted = destination(layout, seat, from, carry, movement);
            let to = match wanted.and_then(|to| self.admit(layout, seat, from, to)) {
                Ok(to) => to,
                Err(obstacle) => {
                    let (at, to) = (from, wanted.ok());
                    events.hear(Event::Stayed {
                        seat,
                        kind,
                        at,
                        to,
                        obstacle,
                    });
                    return square;
                }
            };
            events.hear(match carry {
                Carry::ToYard => Event::Fell {
                    seat,
                    kind,
                    at: from,
                },
                Carry::Rebound => Event::Bounced {
                    seat,
                    kind,
                    from,
                    to,
                },
                Carry::Partner => Event::Teleported {
                    seat,
                    kind,
                    from,
                    to,
                },
                Carry::By(_) | Carry::To(_) => Event::Carried {
                    seat,
                    kind,
                    from,
                    to,
                },
            });
            self.land(layout, mover, to, events);
            if carry != Carry::Rebound {
                return square;
            }
        }
    }

    /// `to`, unless a piece keeps the mover from being carried there.
    fn admit(&self, layout: &Layout, seat: Seat, from: u8, to: u8) -> Result<u8, Obstacle> {
        match self.obstacle(layout, seat, to) {
            Some(obstacle) => Err(obstacle),
            None if self.jumps_in_home(layout, seat, from, to) => Err(Obstacle::PieceAtHome),
            None => Ok(to),
        }
    }
}

/// The position to which a square on `from` would send a piece on an empty board.
fn destination(
    layout: &Layout,
    seat: Seat,
    from: u8,
    carry: Carry,
    rebound: i8,
) -> Result<u8, Obstacle> {
    let along = |steps| {
        let to = from.checked_add_signed(steps);
        to.filter(|to| (1..=layout.last).contains(to))
            .ok_or(Obstacle::OffTheBoard)
    };
    let across = |square| {
        let to = layout.position_of(seat, square);
        layout
            .is_on_track(to)
            .then_some(to)
            .ok_or(Obstacle::BeyondLap)
    };
    let to = match carry {
        Carry::ToYard => 0,
        Carry::By(steps) => along(steps)?,
        Carry::Rebound => along(rebound)?,
        Carry::To(square) => across(square)?,
        Carry::Partner => across(layout.rules.partner(layout.square_of(seat, from)))?,
    };
    (to != from).then_some(to).ok_or(Obstacle::NoDistance)
}
