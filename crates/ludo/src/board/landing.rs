//! Carrying out a move: a chain of landings, and what each kind of square does to it.

use podhradi_game::{Listener, Seat};

use super::{Board, Layout, SAFE};
use crate::{Event, Move, Piece, Square, Switch};

/// How a move ended.
#[derive(Clone, Copy)]
pub(crate) struct Ending {
    /// The square that the piece rests on. The yard and home count as plain.
    pub(crate) square: Square,
    pub(crate) captured_opponent: bool,
}

impl Ending {
    pub(crate) fn gives_another_roll(self) -> bool {
        self.square == Square::Trampoline
    }
}

/// A piece that is lifted off the board.
struct Mover {
    seat: Seat,
    piece: Piece,
    captured_opponent: bool,
}

impl Board {
    /// Plays a legal move.
    #[inline(always)]
    pub(crate) fn play(
        &mut self,
        layout: &Layout,
        seat: Seat,
        chosen: Move,
        events: &mut impl Listener<Event>,
    ) -> Ending {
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
        let (mut at, mut captured_opponent) = (to, false);
        let meets_something =
            kind.crushes() | (self.cells[path.cell(to)] != 0) | (path.square(to) != Square::Plain);
        if meets_something {
            let mut mover = Mover {
                seat,
                piece: lifted,
                captured_opponent,
            };
            self.travel(layout, &mut mover, to, events);
            (at, captured_opponent) = (mover.piece.at, mover.captured_opponent);
        }
        if let Some(kind) = upgrade {
            events.hear(Event::Upgraded { seat, kind, at });
        }
        if from <= layout.track && at > layout.track {
            events.hear(Event::ReachedHome { seat, kind, at });
        }
        let rested = Piece {
            at,
            kind: upgrade.unwrap_or(kind),
        };
        self.occupy(path, rested);
        self.replace(layout, seat, lifted, rested);
        Ending {
            square: path.square(at),
            captured_opponent,
        }
    }

    /// How a legal move would end.
    pub(crate) fn try_out(&self, layout: &Layout, seat: Seat, chosen: Move) -> Ending {
        let mut copy = *self;
        copy.play(layout, seat, chosen, &mut ())
    }

    fn travel(
        &mut self,
        layout: &Layout,
        mover: &mut Mover,
        to: u8,
        events: &mut impl Listener<Event>,
    ) {
        let movement = to as i8 - mover.piece.at as i8;
        if mover.piece.kind.crushes() {
            self.run_over(layout, mover, to, events);
        }
        self.land(layout, mover, to, events);
        self.follow_squares(layout, mover, movement, events);
    }

    /// Lets each square act on the piece until it rests. Only a bumper goes on, and it halves
    /// the movement, so every chain ends.
    fn follow_squares(
        &mut self,
        layout: &Layout,
        mover: &mut Mover,
        mut movement: i8,
        events: &mut impl Listener<Event>,
    ) {
        let (seat, kind) = (mover.seat, mover.piece.kind);
        loop {
            let from = mover.piece.at;
            match layout.square(seat, from) {
                Square::Cesspit => {
                    events.hear(Event::Fell {
                        seat,
                        kind,
                        at: from,
                    });
                    mover.piece.at = 0;
                    return;
                }
                Square::Bumper => {
                    movement = -(movement / 2);
                    let to = from.wrapping_add_signed(movement);
                    if movement == 0 || !self.may_land(layout.path(seat), to) {
                        return;
                    }
                    events.hear(Event::Bounced {
                        seat,
                        kind,
                        from,
                        to,
                    });
                    self.land(layout, mover, to, events);
                }
                Square::Teleport => {
                    let partner = layout.rules.partner(layout.square_of(seat, from));
                    let to = layout.position_of(seat, partner);
                    if self.may_land(layout.path(seat), to) {
                        events.hear(Event::Teleported {
                            seat,
                            kind,
                            from,
                            to,
                        });
                        self.land(layout, mover, to, events);
                    }
                    return;
                }
                Square::Plain | Square::Trampoline | Square::Hideout | Square::Upgrade => return,
            }
        }
    }

    #[inline]
    fn land(
        &mut self,
        layout: &Layout,
        mover: &mut Mover,
        at: u8,
        events: &mut impl Listener<Event>,
    ) {
        mover.piece.at = at;
        if self.cells[layout.path(mover.seat).cell(at)] != 0 {
            self.capture(layout, mover, at, events);
        }
    }

    /// Captures what stands between the mover and `to`.
    fn run_over(
        &mut self,
        layout: &Layout,
        mover: &mut Mover,
        to: u8,
        events: &mut impl Listener<Event>,
    ) {
        let spared = SAFE | u8::from(layout.is_on(Switch::TankSparesOwn)) << mover.seat;
        let from = mover.piece.at;
        for distance in 1..from.abs_diff(to) {
            let at = if to > from {
                from + distance
            } else {
                from - distance
            };
            let cell = self.cells[layout.path(mover.seat).cell(at)];
            if cell != 0 && cell & spared == 0 {
                self.capture(layout, mover, at, events);
            }
        }
    }

    /// Sends the one piece at the mover's position `at` to its yard.
    fn capture(
        &mut self,
        layout: &Layout,
        mover: &mut Mover,
        at: u8,
        events: &mut impl Listener<Event>,
    ) {
        let (by, run_over) = (mover.seat, mover.piece.at != at);
        let seat =
            std::mem::take(&mut self.cells[layout.path(by).cell(at)]).trailing_zeros() as Seat;
        let at = layout.position_of(seat, layout.square_of(by, at));
        let mut pieces = self.pieces(layout, seat).iter().copied();
        let victim = pieces
            .find(|piece| piece.at == at)
            .expect("a taken cell has its piece");
        self.replace(layout, seat, victim, Piece { at: 0, ..victim });
        mover.captured_opponent |= seat != by;
        events.hear(Event::Captured {
            seat,
            kind: victim.kind,
            at,
            by,
            run_over,
        });
    }
}
