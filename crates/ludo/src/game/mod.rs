//! The game: it alternates the players and names the winner. The board does the rest.

mod interface;
mod plain;

use arrayvec::ArrayVec;
use podhradi_game::{Game, Illegal, Listener, MAX_SEATS, Seat, Turn};

use crate::board::{Hand, Layout, LudoBoard, Next, Roll};
use crate::decision::Decisions;
use crate::{DrawReason, Event, Piece, Rules, Setup, Stop, Switch};

/// A game of Ludo in progress. It holds no secret, so a player's view is the game itself.
#[derive(Debug, PartialEq)]
pub struct Ludo {
    setup: Setup,
    pub(crate) board: LudoBoard,
    pub(crate) hand: Hand,
    decisions: Decisions,
    turn: Turn,
    rolls: u32,
    last_roll: Option<(Seat, i8)>,
    places: ArrayVec<Seat, MAX_SEATS>,
    draw: Option<DrawReason>,
}

impl Ludo {
    /// A game with every piece in its yard, but for a head start, and seat 0 to roll.
    pub fn new(setup: &Setup) -> Self {
        Self::resume(setup, LudoBoard::opening(setup.layout()), 0)
    }

    pub(crate) fn resume(setup: &Setup, board: LudoBoard, seat: Seat) -> Self {
        let mut game = Self {
            setup: setup.clone(),
            board,
            hand: Hand::new(seat),
            decisions: setup.layout().decisions(),
            turn: Turn::Roll(seat),
            rolls: 0,
            last_roll: None,
            places: ArrayVec::new(),
            draw: None,
        };
        let mut finished =
            (0..game.seats()).filter(|&seat| board.is_all_home(setup.layout(), seat));
        if finished.any(|seat| game.place(seat, &mut ())) {
            game.turn = Turn::Over;
        } else if board.is_deadlocked(setup.layout(), &mut game.decisions) {
            game.stop(DrawReason::Deadlock, &mut ());
        } else {
            game.hand_on(Next::SameSeat, &mut ());
        }
        game
    }

    /// Gives the seat to roll a value to play, which need not be on the die.
    pub(crate) fn offer(&mut self, roll: Roll, may_keep_six: bool) {
        let (layout, hand) = (self.setup.layout(), &mut self.hand);
        let next = if may_keep_six {
            hand.roll = roll;
            hand.offer_six(layout, &self.board, &mut self.decisions, &mut ())
        } else {
            hand.offer(layout, &self.board, roll, &mut self.decisions, &mut ())
        };
        match next {
            Next::Decide => self.turn = Turn::Decide(hand.seat),
            next => self.hand_on(next, &mut ()),
        }
    }

    /// Gives a resumed game its past, and then a roll to [offer](Self::offer) if there is one.
    pub(crate) fn restore(
        &mut self,
        hand: Hand,
        rolls: u32,
        places: &[Seat],
        roll: Option<(Roll, bool)>,
    ) {
        let is_due = self.turn == Turn::Roll(hand.seat);
        (self.hand, self.rolls) = (hand, rolls);
        if !places.is_empty() {
            self.places = places.iter().copied().collect();
        }
        match roll {
            Some((roll, may_keep_six)) if is_due => self.offer(roll, may_keep_six),
            _ if is_due => self.hand_on(Next::SameSeat, &mut ()),
            _ => {}
        }
    }

    /// The rules and the seating.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        self.setup.rules()
    }

    /// The pieces of `seat`, from the least advanced to the most. An empty seat has none.
    pub fn pieces(&self, seat: Seat) -> &[Piece] {
        if seat < self.seats() {
            self.board.pieces(self.layout(), seat)
        } else {
            &[]
        }
    }

    /// How often the die has been rolled.
    pub fn rolls(&self) -> u32 {
        self.rolls
    }

    /// Who rolled last, and the face.
    pub fn last_roll(&self) -> Option<(Seat, i8)> {
        self.last_roll
    }

    /// The value to be played at [`Turn::Decide`]: the face, plus any sixes kept for it.
    pub fn roll_to_play(&self) -> Option<i16> {
        matches!(self.turn, Turn::Decide(_)).then_some(self.hand.roll.value)
    }

    /// At [`Turn::Decide`], why each piece that has no move has none. Pieces alike count once.
    pub fn stops(&self) -> Vec<Stop> {
        match self.turn {
            Turn::Decide(_) => self.hand.stops(self.layout(), &self.board, &self.decisions),
            _ => Vec::new(),
        }
    }

    /// The sixes that `sum_sixes` will add to the next roll.
    pub fn pending_sum(&self) -> i16 {
        self.hand.sum
    }

    /// Under `three_sixes`, how many faces of `again_on` this turn has just had in a row.
    pub fn sixes_in_a_row(&self) -> u8 {
        self.hand.sixes
    }

    /// The turns that `seat` has yet to miss.
    pub fn turns_to_miss(&self, seat: Seat) -> u8 {
        self.hand.misses.get(seat).copied().unwrap_or(0)
    }

    /// Whether the decision is between entering and keeping a six, which a pass then does.
    pub fn holds_six(&self) -> bool {
        matches!(self.turn, Turn::Decide(_)) && self.hand.holds_six(self.layout())
    }

    /// At [`Turn::Roll`], how many of the `three_tries` are left, if they apply.
    pub fn tries_left(&self) -> Option<u8> {
        let left = self.hand.tries_left(self.layout(), &self.board);
        left.filter(|&left| left > 0 && matches!(self.turn, Turn::Roll(_)))
    }

    /// The seats that have a place, the winner first.
    pub fn places(&self) -> &[Seat] {
        &self.places
    }

    /// Why the game stopped unfinished, if it did.
    pub fn draw(&self) -> Option<DrawReason> {
        self.draw
    }

    /// The game after the decision at index `choice`, and all that would happen on the way.
    pub fn preview(&self, choice: usize) -> Result<(Self, Vec<Event>), Illegal> {
        let (mut after, mut events) = (self.clone(), Vec::new());
        after.decide(choice, &mut events)?;
        Ok((after, events))
    }

    #[inline]
    pub(crate) fn layout(&self) -> &Layout {
        self.setup.layout()
    }

    #[inline(always)]
    fn hand_on(&mut self, next: Next, events: &mut impl Listener<Event>) {
        let layout = self.setup.layout();
        if self.rolls >= layout.rules.max_rolls {
            return self.stop(DrawReason::RollLimit, events);
        }
        self.hand.hand_on_aloud(layout, next, events);
        while !self.places.is_empty() && self.places.contains(&self.hand.seat) {
            self.hand.hand_on_aloud(layout, Next::OtherSeat, events);
        }
        self.turn = Turn::Roll(self.hand.seat);
    }

    #[cold]
    fn stop(&mut self, reason: DrawReason, events: &mut impl Listener<Event>) {
        self.turn = Turn::Over;
        self.draw = Some(reason);
        events.hear(Event::Drawn { reason });
    }

    /// Gives `seat` the next place. Tells whether that ends the game.
    #[cold]
    fn place(&mut self, seat: Seat, events: &mut impl Listener<Event>) -> bool {
        self.places.push(seat);
        events.hear(match self.places.len() {
            1 => Event::Won { seat },
            place => Event::Finished { seat, place },
        });
        if !self.layout().is_on(Switch::PlayOn) {
            return true;
        }
        let mut playing = (0..self.seats()).filter(|seat| !self.places.contains(seat));
        match (playing.next(), playing.next()) {
            (Some(last), None) => self.place(last, events),
            (first, _) => first.is_none(),
        }
    }
}

// By hand, so that `clone_from` keeps the list of decisions that it has.
impl Clone for Ludo {
    fn clone(&self) -> Self {
        Self {
            setup: self.setup.clone(),
            decisions: self.decisions.clone(),
            places: self.places.clone(),
            ..*self
        }
    }

    fn clone_from(&mut self, source: &Self) {
        let Self {
            setup,
            board,
            hand,
            decisions,
            turn,
            rolls,
            last_roll,
            places,
            draw,
        } = source;
        self.setup.clone_from(setup);
        self.decisions.clone_from(decisions);
        self.places.clone_from(places);
        (self.board, self.hand, self.turn) = (*board, *hand, *turn);
        (self.rolls, self.last_roll, self.draw) = (*rolls, *last_roll, *draw);
    }
}
