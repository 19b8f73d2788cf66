//! Whether nobody can move on any roll.

use podhradi_game::Seat;

use super::turn::{SIX, SIXES_IN_A_ROW};
use super::{Layout, LudoBoard, Roll};
use crate::Switch;
use crate::decision::Decisions;

impl LudoBoard {
    /// `scratch` is left empty.
    #[inline]
    pub(crate) fn is_deadlocked(&self, layout: &Layout, scratch: &mut Decisions) -> bool {
        layout.may_deadlock && !self.has_a_move(layout, scratch)
    }

    fn has_a_move(&self, layout: &Layout, scratch: &mut Decisions) -> bool {
        let seats = || 0..layout.seats;
        (layout.steps_by_one && seats().any(|seat| self.can_creep(layout, seat)))
            || seats().any(|seat| self.can_ever_move(layout, seat, scratch))
    }

    /// Whether a piece can enter or go one step, which passes nothing. That nearly always settles
    /// it, with no list of moves.
    #[inline]
    fn can_creep(&self, layout: &Layout, seat: Seat) -> bool {
        let mut taken = self.taken[seat];
        taken.any(|at| self.may_land(layout, seat, at + 1))
    }

    fn can_ever_move(&self, layout: &Layout, seat: Seat, scratch: &mut Decisions) -> bool {
        let mut moves = |roll| {
            self.find_candidates(layout, seat, roll, scratch);
            let found = !scratch.is_empty();
            scratch.clear();
            found
        };
        let six = (layout.roll(SIX as i8)).filter(|_| layout.is_on(Switch::SumSixes));
        let most_sixes = |last: Roll| match six {
            None => 0,
            Some(six) if six.again && layout.is_on(Switch::ThreeSixes) => {
                i16::from(SIXES_IN_A_ROW - 1 - u8::from(last.again))
            }
            // Four sixes beyond the board's length, even the most negative face overshoots.
            Some(_) => i16::from(layout.last) / SIX + 5,
        };
        layout.faces.iter().any(|&face| {
            if six.is_some() && face.value == SIX {
                return moves(Roll { step: 0, ..face });
            }
            let total = |sixes| Roll::total(&layout.rules, sixes * SIX + face.value);
            moves(face) || (1..=most_sixes(face)).any(|sixes| moves(total(sixes)))
        })
    }
}
