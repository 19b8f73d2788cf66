//! The turns of a game under plain rules, which has little to keep track of between its choices.
//!
//! The board finds the moves as in any game, and has a shorter way to play them. A property test
//! holds both to the results of `roll` and `decide`.

use std::hint::select_unpredictable;

use podhradi_game::{Dice, Game, MAX_SEATS, Seat, Turn};

use super::Ludo;

impl Ludo {
    /// See [`Game::hurry`]. Returns the number of decisions.
    #[inline(always)]
    pub(super) fn play_plainly(
        &mut self,
        dice: &mut Dice,
        mut choose: impl FnMut(&Self, Seat) -> Option<usize>,
    ) -> u64 {
        let (setup, mut decisions) = (self.setup.clone(), 0);
        let layout = setup.layout();
        let (Turn::Roll(mut seat), true) = (self.turn, layout.is_plain()) else {
            return 0;
        };
        // Each seat's die is rolled a turn ahead, so that no move waits for the generator.
        let (die, mut ahead, mut used) = (&layout.rules.die[..], dice.clone(), [0; MAX_SEATS]);
        let mut throw = |seat| *(layout.roll(ahead.roll(seat, die))).expect("it is on the die");
        let mut coming: [_; MAX_SEATS] = std::array::from_fn(&mut throw);
        let last_roll = layout.rules.max_rolls - 1;
        self.turn = loop {
            if self.rolls >= last_roll {
                break Turn::Roll(seat);
            }
            let roll = std::mem::replace(&mut coming[seat], throw(seat));
            used[seat] += 1;
            let origins = self.board.plain_origins(layout, seat, roll);
            if layout.has_tries() && origins.is_empty() {
                seat = self.roll_in_vain(seat, roll.value as i8);
                continue;
            }
            self.rolls += 1;
            (self.hand.roll, self.last_roll) = (roll, Some((seat, roll.value as i8)));
            if !origins.is_empty() {
                let mut chosen = origins.first(roll);
                if origins.has_several() {
                    (self.hand.seat, self.turn) = (seat, Turn::Decide(seat));
                    origins.list(layout, roll, &mut self.decisions);
                    let choice = choose(self, seat);
                    match choice.and_then(|choice| self.decisions.get(choice)?.as_move()) {
                        Some(picked) => chosen = picked,
                        None => break Turn::Decide(seat),
                    }
                }
                self.board.play_plainly(layout, seat, chosen);
                (self.hand.tries, decisions) = (0, decisions + 1);
                if self.board.is_all_home(layout, seat) {
                    self.place(seat, &mut ());
                    break Turn::Over;
                }
            }
            seat = select_unpredictable(roll.again, seat, layout.next_seat(seat));
        };
        self.hand.seat = seat;
        if self.turn != Turn::Decide(seat) {
            self.decisions.clear();
        }
        if self.turn != Turn::Over {
            for (seat, &rolls) in used.iter().enumerate() {
                (0..rolls).for_each(|_| _ = dice.roll(seat, die));
            }
        }
        decisions
    }

    /// Leaves the counting of tries to the usual way. Returns who rolls next.
    #[inline(never)]
    fn roll_in_vain(&mut self, seat: Seat, face: i8) -> Seat {
        (self.hand.seat, self.turn) = (seat, Turn::Roll(seat));
        self.roll(face, &mut ()).expect("it is on the die");
        self.hand.seat
    }
}
