//! One player's turn: rolls, a decision for each, and whether another roll follows.

use std::hint::select_unpredictable;

use podhradi_game::{Listener, Seat};

use super::{Board, Layout, Roll};
use crate::decision::Decisions;
use crate::{AgainReason, Decision, Event, PassReason, Switch};

const SIX: i16 = 6;
const TRIES: u8 = 3;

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
}

impl Hand {
    #[inline]
    pub(crate) fn new(seat: Seat) -> Self {
        Self {
            seat,
            roll: Roll::default(),
            sum: 0,
            tries: 0,
        }
    }

    /// Passes the die on, if that is next. No sum is ever pending then.
    #[inline]
    pub(crate) fn hand_on(&mut self, layout: &Layout, next: Next) {
        let passes = next == Next::OtherSeat;
        self.seat = select_unpredictable(passes, layout.next_seat(self.seat), self.seat);
        self.tries = select_unpredictable(passes, 0, self.tries);
    }

    /// The rolls that the seat still has to enter, or `None` if `three_tries` does not apply.
    #[inline]
    pub(crate) fn tries_left(&self, layout: &Layout, board: &Board) -> Option<u8> {
        let applies = layout.is_on(Switch::ThreeTries) && board.is_waiting(layout, self.seat);
        applies.then(|| TRIES.saturating_sub(self.tries))
    }

    /// Whether the decision is between entering and keeping a six. A total of six never enters,
    /// so it is not taken for the face.
    pub(crate) fn holds_six(&self, layout: &Layout) -> bool {
        layout.is_on(Switch::SumSixes) && self.roll.value == SIX && self.roll.enters
    }

    /// Takes a roll of the die. Leaves `decisions` empty unless there is something to decide.
    #[inline(always)]
    pub(crate) fn throw<L: Listener<Event>>(
        &mut self,
        layout: &Layout,
        board: &Board,
        face: Roll,
        decisions: &mut Decisions,
        events: &mut L,
    ) -> Next {
        let mut roll = face;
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
        board: &Board,
        roll: Roll,
        decisions: &mut Decisions,
        events: &mut L,
    ) -> Next {
        self.roll = roll;
        board.find_moves(layout, self.seat, roll, decisions);
        if !decisions.is_empty() {
            if layout.is_on(Switch::MayPass) {
                decisions.push(Decision::Pass);
            }
            return Next::Decide;
        }
        let seat = self.seat;
        if L::LISTENS {
            let reason = board.pass_reason(layout, seat, self.roll);
            events.hear(Event::Passed { seat, reason });
        }
        if self.tries_left(layout, board).is_some() {
            self.tries = self.tries.saturating_add(1);
            if self.tries < TRIES && !self.roll.again {
                events.hear(Event::RollsAgain {
                    seat,
                    reason: AgainReason::Try,
                });
                return Next::SameSeat;
            }
        }
        self.after(false, events)
    }

    /// Plays one of the decisions that [`Hand::throw`] found.
    #[inline(always)]
    pub(crate) fn decide(
        &mut self,
        layout: &Layout,
        board: &mut Board,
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
                self.after(ending.gives_another_roll(), events)
            }
            Decision::Pass if self.holds_six(layout) => self.keep_six(events),
            Decision::Pass => {
                events.hear(Event::Passed {
                    seat,
                    reason: PassReason::Chosen,
                });
                self.after(false, events)
            }
        }
    }

    #[inline]
    fn after(&self, on_trampoline: bool, events: &mut impl Listener<Event>) -> Next {
        let seat = self.seat;
        if on_trampoline {
            // A branch, so that who rolls next is known before the move is worked out.
            std::hint::cold_path();
            events.hear(Event::RollsAgain {
                seat,
                reason: AgainReason::Trampoline,
            });
            return Next::SameSeat;
        }
        if self.roll.again {
            events.hear(Event::RollsAgain {
                seat,
                reason: AgainReason::Face,
            });
        }
        select_unpredictable(self.roll.again, Next::SameSeat, Next::OtherSeat)
    }

    /// Under `sum_sixes`, a first six may enter. Otherwise it is kept.
    fn offer_six(
        &mut self,
        layout: &Layout,
        board: &Board,
        decisions: &mut Decisions,
        events: &mut impl Listener<Event>,
    ) -> Next {
        let entry = Roll {
            step: 0,
            enters: self.roll.enters && self.sum == 0,
            ..self.roll
        };
        board.find_moves(layout, self.seat, entry, decisions);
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

impl Board {
    /// Whether nobody can move on any roll. `scratch` is left empty.
    #[inline]
    pub(crate) fn is_deadlocked(&self, layout: &Layout, scratch: &mut Decisions) -> bool {
        layout.may_deadlock
            && !(0..layout.seats).any(|seat| self.can_ever_move(layout, seat, scratch))
    }

    fn can_ever_move(&self, layout: &Layout, seat: Seat, scratch: &mut Decisions) -> bool {
        let rules = &layout.rules;
        let mut moves = |roll| {
            self.find_moves(layout, seat, roll, scratch);
            let found = !scratch.is_empty();
            scratch.clear();
            found
        };
        let sums = layout.is_on(Switch::SumSixes) && rules.die.contains(&(SIX as i8));
        // Two sixes beyond the board's length, even the most negative face overshoots.
        let most_sixes = if sums {
            i16::from(layout.last) / SIX + 3
        } else {
            0
        };
        let mut faces = rules
            .die
            .iter()
            .filter_map(|&face| layout.roll(face))
            .copied();
        faces.any(|face| {
            if sums && face.value == SIX {
                return moves(Roll { step: 0, ..face });
            }
            moves(face)
                || (1..=most_sixes).any(|sixes| moves(Roll::total(rules, sixes * SIX + face.value)))
        })
    }
}
