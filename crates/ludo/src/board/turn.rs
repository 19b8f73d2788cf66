//! One player's turn: rolls, a decision for each, and whether another roll follows.

use std::hint::select_unpredictable;

use podhradi_game::{Listener, MAX_SEATS, Seat};

use super::landing::MoveOutcome;
use super::obstacles::pass_reason;
use super::{Layout, LudoBoard, Roll};
use crate::decision::Decisions;
use crate::{AgainReason, Decision, Event, Stop, Switch};

pub(super) const SIX: i16 = 6;
/// Under `three_sixes`, the one that is not played.
pub(crate) const SIXES_IN_A_ROW: u8 = 3;
pub(crate) const TRIES: u8 = 3;

/// What follows a roll or a decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    Decide,
    SameSeat,
    OtherSeat,
}

/// The die in a player's hand, with what the turn has brought so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hand {
    pub(crate) seat: Seat,
    /// The last value to be played.
    pub(crate) roll: Roll,
    /// Sixes kept for the next roll.
    pub(crate) sum: i16,
    /// Failed tries to enter.
    pub(crate) tries: u8,
    /// Under `three_sixes`, the faces of `again_on` that have just come in a row.
    pub(crate) sixes: u8,
    /// The turns that each seat has yet to miss.
    pub(crate) misses: [u8; MAX_SEATS],
}

impl Hand {
    #[inline]
    pub(crate) fn new(seat: Seat) -> Self {
        Self {
            seat,
            roll: Roll::default(),
            sum: 0,
            tries: 0,
            sixes: 0,
            misses: [0; _],
        }
    }

    /// Passes the die on, if that is next. No sum and no try is ever pending then.
    #[inline]
    pub(crate) fn hand_on(&mut self, layout: &Layout, next: Next) {
        self.hand_on_aloud(layout, next, &mut ());
    }

    /// The same, telling of each turn that is missed on the way.
    #[inline(always)]
    pub(crate) fn hand_on_aloud(
        &mut self,
        layout: &Layout,
        next: Next,
        events: &mut impl Listener<Event>,
    ) {
        let passes = next == Next::OtherSeat;
        self.seat = select_unpredictable(passes, layout.next_seat(self.seat), self.seat);
        if layout.has_special_turns {
            self.begin_turn(layout, next, events);
        }
    }

    /// Kept apart, or plain games would branch on `next`, which is as hard to predict as the die.
    #[inline(never)]
    fn begin_turn(&mut self, layout: &Layout, next: Next, events: &mut impl Listener<Event>) {
        if next != Next::OtherSeat {
            return;
        }
        self.sixes = 0;
        while let Some(left) = self.misses[self.seat].checked_sub(1) {
            let seat = self.seat;
            events.hear(Event::MissedTurn { seat, left });
            (self.misses[seat], self.seat) = (left, layout.next_seat(seat));
        }
    }

    /// The rolls that the seat still has to enter, or `None` if `three_tries` does not apply.
    #[inline]
    pub(crate) fn tries_left(&self, layout: &Layout, board: &LudoBoard) -> Option<u8> {
        let applies = layout.is_on(Switch::ThreeTries) && board.is_waiting(layout, self.seat);
        applies.then(|| TRIES.saturating_sub(self.tries))
    }

    /// Whether the decision is between entering and keeping a six. A total of six never enters,
    /// so it is not taken for the face.
    pub(crate) fn holds_six(&self, layout: &Layout) -> bool {
        layout.is_on(Switch::SumSixes) && self.roll.value == SIX && self.roll.enters
    }

    /// The pieces that have no move among the `decisions` of the last roll.
    pub(crate) fn stops(
        &self,
        layout: &Layout,
        board: &LudoBoard,
        decisions: &[Decision],
    ) -> Vec<Stop> {
        let step = if self.holds_six(layout) {
            0
        } else {
            self.roll.step
        };
        board.stops(layout, self.seat, Roll { step, ..self.roll }, decisions)
    }

    /// Takes a roll of the die. Leaves `decisions` empty unless there is something to decide.
    #[inline(always)]
    pub(crate) fn throw<L: Listener<Event>>(
        &mut self,
        layout: &Layout,
        board: &LudoBoard,
        face: Roll,
        decisions: &mut Decisions,
        events: &mut L,
    ) -> Next {
        if layout.is_on(Switch::ThreeSixes) | layout.is_on(Switch::SumSixes) {
            return self.throw_minding_sixes(layout, board, face, decisions, events);
        }
        self.offer(layout, board, face, decisions, events)
    }

    /// Kept apart, so that other games copy the face whole.
    #[inline(never)]
    fn throw_minding_sixes(
        &mut self,
        layout: &Layout,
        board: &LudoBoard,
        face: Roll,
        decisions: &mut Decisions,
        events: &mut impl Listener<Event>,
    ) -> Next {
        let mut roll = face;
        if layout.is_on(Switch::ThreeSixes) {
            self.sixes = if face.again { self.sixes + 1 } else { 0 };
            if self.sixes == SIXES_IN_A_ROW {
                let (seat, face) = (self.seat, face.value as i8);
                events.hear(Event::ThirdSix { seat, face });
                (self.sum, self.tries, self.roll) = (0, 0, roll);
                decisions.clear();
                return Next::OtherSeat;
            }
        }
        if layout.is_on(Switch::SumSixes) {
            if face.value == SIX {
                self.roll = face;
                return self.offer_six(layout, board, decisions, events);
            }
            if self.sum != 0 {
                let total = std::mem::take(&mut self.sum).saturating_add(face.value);
                roll = Roll::total(&layout.rules, total);
            }
        }
        self.offer(layout, board, roll, decisions, events)
    }

    /// Finds the decisions for a value that is to be played.
    #[inline(always)]
    pub(crate) fn offer<L: Listener<Event>>(
        &mut self,
        layout: &Layout,
        board: &LudoBoard,
        roll: Roll,
        decisions: &mut Decisions,
        events: &mut L,
    ) -> Next {
        self.roll = roll;
        board.find_moves(layout, self.seat, roll, decisions);
        if L::LISTENS {
            let stops = self.tell_of_stops(layout, board, roll, decisions, events);
            if decisions.is_empty() {
                let (seat, reason) = (self.seat, Some(pass_reason(&stops)));
                events.hear(Event::Passed { seat, reason });
            }
        }
        if !decisions.is_empty() {
            if layout.is_on(Switch::MayPass) {
                decisions.push(Decision::Pass);
            }
            return Next::Decide;
        }
        let seat = self.seat;
        if self.tries_left(layout, board).is_some() {
            self.tries = self.tries.saturating_add(1);
            if self.tries < TRIES && !self.roll.again {
                events.hear(Event::RollsAgain {
                    seat,
                    reason: AgainReason::Try,
                });
                return Next::SameSeat;
            }
            self.give_up_tries();
        }
        self.after(events)
    }

    /// After a roll that moved nothing, tries last only if its face rolls again.
    #[inline]
    fn give_up_tries(&mut self) {
        self.tries *= u8::from(self.roll.again);
    }

    /// Plays one of the decisions that [`Hand::throw`] found.
    #[inline(always)]
    pub(crate) fn decide(
        &mut self,
        layout: &Layout,
        board: &mut LudoBoard,
        decision: Decision,
        events: &mut impl Listener<Event>,
    ) -> Next {
        let seat = self.seat;
        match decision {
            Decision::Move(chosen) => {
                self.tries = 0;
                let ending = board.play(layout, seat, chosen, events);
                if board.is_all_home(layout, seat) {
                    return Next::OtherSeat;
                }
                if layout.has_special_turns {
                    return self.after_move(layout, ending, events);
                }
                self.after(events)
            }
            Decision::Pass if self.holds_six(layout) => self.keep_six(events),
            Decision::Pass => {
                events.hear(Event::Passed { seat, reason: None });
                self.give_up_tries();
                self.after(events)
            }
        }
    }

    /// Returns them all, told or not.
    fn tell_of_stops(
        &self,
        layout: &Layout,
        board: &LudoBoard,
        roll: Roll,
        decisions: &[Decision],
        events: &mut impl Listener<Event>,
    ) -> Vec<Stop> {
        let seat = self.seat;
        let stops = board.stops(layout, seat, roll, decisions);
        for stop in board.notable_stops(layout, seat, roll, &stops) {
            events.hear(Event::Stopped { seat, stop });
        }
        stops
    }

    #[inline(never)]
    fn after_move(
        &mut self,
        layout: &Layout,
        ending: MoveOutcome,
        events: &mut impl Listener<Event>,
    ) -> Next {
        let (seat, turns) = (self.seat, ending.misses(layout));
        if turns > 0 {
            self.misses[seat] = turns;
            events.hear(Event::MustMiss { seat, turns });
            return Next::OtherSeat;
        }
        let Some(reason) = ending.another_roll(layout) else {
            return self.after(events);
        };
        events.hear(Event::RollsAgain { seat, reason });
        Next::SameSeat
    }

    /// What the face alone brings.
    #[inline]
    fn after(&self, events: &mut impl Listener<Event>) -> Next {
        let seat = self.seat;
        if self.roll.again {
            events.hear(Event::RollsAgain {
                seat,
                reason: AgainReason::Face,
            });
        }
        select_unpredictable(self.roll.again, Next::SameSeat, Next::OtherSeat)
    }

    /// Under `sum_sixes`, a first six may enter. Otherwise it is kept.
    pub(crate) fn offer_six<L: Listener<Event>>(
        &mut self,
        layout: &Layout,
        board: &LudoBoard,
        decisions: &mut Decisions,
        events: &mut L,
    ) -> Next {
        let entry = Roll {
            step: 0,
            enters: self.roll.enters && self.sum == 0,
            ..self.roll
        };
        board.find_moves(layout, self.seat, entry, decisions);
        if L::LISTENS {
            self.tell_of_stops(layout, board, entry, decisions, events);
        }
        let compelled = layout.is_on(Switch::MustEnter)
            || (layout.is_on(Switch::MustCapture)
                && board.compel_capture(layout, self.seat, decisions));
        let start_is_taken = board
            .pieces(layout, self.seat)
            .iter()
            .any(|piece| piece.at == 1);
        if decisions.is_empty() || (start_is_taken && layout.is_on(Switch::MustClearStart)) {
            decisions.clear();
            return self.keep_six(events);
        }
        if !compelled || layout.is_on(Switch::MayPass) {
            decisions.push(Decision::Pass);
        }
        Next::Decide
    }

    fn keep_six(&mut self, events: &mut impl Listener<Event>) -> Next {
        self.sum = self.sum.saturating_add(SIX);
        events.hear(Event::SixAdded {
            seat: self.seat,
            sum: self.sum,
        });
        Next::SameSeat
    }
}
