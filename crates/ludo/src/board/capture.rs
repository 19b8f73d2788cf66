//! The three ways of capturing: by landing, by passing over and by a blast.

use podhradi_game::{Listener, Seat};

use super::landing::Mover;
use super::{Layout, LudoBoard};
use crate::{Event, Piece, Switch};

impl LudoBoard {
    #[inline]
    pub(super) fn land(
        &mut self,
        layout: &Layout,
        mover: &mut Mover,
        at: u8,
        events: &mut impl Listener<Event>,
    ) {
        mover.piece.at = at;
        if layout.is_on_track(at) {
            let seats = self.seats_on(layout, layout.square_of(mover.seat, at));
            let spared = u8::from(layout.has_pairs) << mover.seat;
            self.strike(
                layout,
                mover,
                layout.square_of(mover.seat, at),
                seats & !spared,
                false,
                events,
            );
        }
    }

    /// Captures what stands between the mover and `to`.
    pub(super) fn run_over(
        &mut self,
        layout: &Layout,
        mover: &mut Mover,
        to: u8,
        events: &mut impl Listener<Event>,
    ) {
        let spared = u8::from(layout.is_on(Switch::TankSparesOwn)) << mover.seat;
        let from = mover.piece.at;
        for distance in 1..from.abs_diff(to) {
            let at = if to > from {
                from + distance
            } else {
                from - distance
            };
            if !layout.is_on_track(at) {
                break;
            }
            let square = layout.square_of(mover.seat, at);
            self.strike(
                layout,
                mover,
                square,
                self.seats_on(layout, square) & !spared,
                true,
                events,
            );
        }
    }

    /// Captures the opponents within `radius` squares of the mover, if that is on the track.
    pub(super) fn blast<L: Listener<Event>>(
        &mut self,
        layout: &Layout,
        mover: &mut Mover,
        radius: u8,
        events: &mut L,
    ) {
        let (seat, Piece { kind, at }) = (mover.seat, mover.piece);
        if !layout.is_on_track(at) {
            return;
        }
        let squares = layout.squares_around(layout.square_of(seat, at), radius);
        let has_prey = |square| {
            layout
                .opponents(seat)
                .any(|other| self.prey(layout, other, square).is_some())
        };
        if L::LISTENS && squares.clone().any(has_prey) {
            events.hear(Event::Blasted {
                seat,
                kind,
                at,
                radius,
            });
        }
        for square in squares {
            self.strike(
                layout,
                mover,
                square,
                self.seats_on(layout, square) & !(1 << seat),
                false,
                events,
            );
        }
    }

    /// A bit for each seat that may have a piece to lose on a square. The mover is not in its cell.
    #[inline]
    fn seats_on(&self, layout: &Layout, square: u8) -> u8 {
        let every = (1 << layout.seats) - 1;
        if layout.has_pairs {
            every
        } else {
            self.cells[usize::from(square)] & every
        }
    }

    /// Sends to its yard what each of `seats` has to lose on a square.
    #[inline]
    fn strike(
        &mut self,
        layout: &Layout,
        mover: &mut Mover,
        square: u8,
        mut seats: u8,
        run_over: bool,
        events: &mut impl Listener<Event>,
    ) {
        while seats != 0 {
            let (seat, by) = (seats.trailing_zeros() as Seat, mover.seat);
            seats &= seats - 1;
            let Some(victim @ Piece { kind, at }) = self.prey(layout, seat, square) else {
                continue;
            };
            self.cells[usize::from(square)] = 0;
            self.replace(layout, seat, victim, Piece { at: 0, kind });
            mover.captured_opponent |= seat != by;
            events.hear(Event::Captured {
                seat,
                kind,
                at,
                by,
                run_over,
            });
        }
    }
}
