//! The [`Game`] trait. It stands apart because it names the players and the question, which both
//! build on the game.

use podhradi_game::{Dice, Game, Illegal, Listener, Player, Seat, Turn};
use serde::Serialize;

use super::Ludo;
use crate::board::Next;
use crate::{Decision, DrawReason, Event, RuleError, Setup, players, question};

impl Game for Ludo {
    const NAME: &'static str = "ludo";
    const RULES_VERSION: u32 = 1;
    const PLAYERS: &'static [&'static str] = players::NAMES;

    type Setup = Setup;
    type SetupError = RuleError;
    type Decision = Decision;
    type Event = Event;
    type View<'a> = &'a Self;

    fn start(setup: &Setup) -> Result<Self, RuleError> {
        Ok(Self::new(setup))
    }

    #[inline]
    fn seats(&self) -> usize {
        self.layout().seats
    }

    #[inline]
    fn turn(&self) -> Turn {
        self.turn
    }

    fn winner(&self) -> Option<Seat> {
        self.places.first().copied()
    }

    #[inline]
    fn die(&self) -> &[i8] {
        &self.layout().rules.die
    }

    #[inline(always)]
    fn roll(&mut self, face: i8, events: &mut impl Listener<Event>) -> Result<(), Illegal> {
        let layout = self.setup.layout();
        let (Turn::Roll(seat), Some(&roll)) = (self.turn, layout.roll(face)) else {
            return Err(Illegal);
        };
        self.rolls += 1;
        self.last_roll = Some((seat, face));
        events.hear(Event::Rolled { seat, face });
        match self
            .hand
            .throw(layout, &self.board, roll, &mut self.decisions, events)
        {
            Next::Decide => self.turn = Turn::Decide(seat),
            next => self.hand_on(next, events),
        }
        Ok(())
    }

    #[inline]
    fn decisions(&self) -> &[Decision] {
        &self.decisions
    }

    #[inline(always)]
    fn decide(&mut self, choice: usize, events: &mut impl Listener<Event>) -> Result<(), Illegal> {
        let decision = *self.decisions.get(choice).ok_or(Illegal)?;
        self.decisions.clear();
        let seat = self.hand.seat;
        let next = self
            .hand
            .decide(self.setup.layout(), &mut self.board, decision, events);
        if self.board.is_all_home(self.layout(), seat) && self.place(seat, events) {
            self.turn = Turn::Over;
        } else if self
            .board
            .is_deadlocked(self.setup.layout(), &mut self.decisions)
        {
            self.stop(DrawReason::Deadlock, events);
        } else {
            self.hand_on(next, events);
        }
        Ok(())
    }

    #[inline(always)]
    fn hurry(
        &mut self,
        dice: &mut Dice,
        choose: impl FnMut(&Self, Seat) -> Option<usize>,
    ) -> (u64, u64) {
        let before = self.rolls;
        let decisions = self.play_plainly(dice, choose);
        ((self.rolls - before).into(), decisions)
    }

    #[inline]
    fn view(&self, _: Option<Seat>) -> &Self {
        self
    }

    fn question(&self) -> (impl Serialize, impl Serialize) {
        question::question(self)
    }

    fn fixed_fields(&self) -> impl Serialize {
        question::fixed_fields(&self.setup)
    }

    fn built_in(name: &str) -> Option<Box<dyn Player<Self>>> {
        players::built_in(name)
    }
}
