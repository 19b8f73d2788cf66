mod interface;

use arrayvec::ArrayVec;
use podhradi_game::{Listener, Seat};

use crate::setup::{Seated, home};
use crate::view::{Cards, PublicState, SEATS};
use crate::{Cell, Decision, Event, Moment, Phase, Place, Push, Setup, Target, Treasure};

/// A game in progress. It is played through the [`Game`](podhradi_game::Game) trait and read through
/// its [`View`](crate::View).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Labyrinth {
    pub(crate) public: PublicState,
    hands: ArrayVec<Cards, SEATS>,
    pile: Cards,
    decisions: Vec<Decision>,
}

impl Labyrinth {
    pub(crate) fn at(public: PublicState, hands: ArrayVec<Cards, SEATS>, pile: Cards) -> Self {
        let mut game = Self {
            public,
            hands,
            pile,
            decisions: Vec::new(),
        };
        game.list_decisions();
        game
    }

    /// The game as data, secrets included.
    pub fn moment(&self) -> Moment {
        let public = &self.public;
        let players = public.pawns.iter().zip(&self.hands);
        let players = players.map(|(pawn, hand)| Seated {
            at: pawn.at,
            score: pawn.score,
            cards: hand.to_vec(),
        });
        Moment {
            setup: Setup {
                options: public.options,
                board: public.board.clone(),
                players: players.collect(),
                pile: self.pile.to_vec(),
                turn: public.turn,
                phase: public.phase,
                last_push: public.last_push,
            },
            collected: (public.pawns.iter().map(|pawn| pawn.collected.to_vec())).collect(),
            turns_played: public.turns_played,
            winner: public.winner,
        }
    }

    /// What `seat` may end on next.
    fn targets(&self, seat: Seat) -> impl Iterator<Item = Target> {
        let PublicState { options, pawns, .. } = &self.public;
        let finished = pawns[seat].score >= options.score_to_win();
        let known = match (finished, options.any_order) {
            (true, _) => 0,
            (false, true) => Treasure::COUNT,
            (false, false) => 1,
        };
        let cards = self.hands[seat].iter().take(known);
        let home = (finished && options.is_classic()).then_some(Target::Home);
        cards.map(|&card| Target::Treasure(card)).chain(home)
    }

    fn push(&mut self, push: Push, events: &mut impl Listener<Event>) {
        let public = &mut self.public;
        let treasure_in = public.board.treasure_at(Place::Spare);
        public.board.slide(push);
        events.hear(Event::Pushed {
            seat: public.turn,
            push,
            treasure_in,
            tile_out: public.board.spare(),
            treasure_out: public.board.treasure_at(Place::Spare),
        });
        for (seat, pawn) in public.pawns.iter_mut().enumerate() {
            let (from, to) = (pawn.at, public.board.carry(push.arrow(), pawn.at));
            pawn.at = to;
            if from.distance(to) > 1 {
                events.hear(Event::CarriedRound { seat, from, to });
            }
        }
        public.last_push = Some(push.arrow());
        public.phase = Phase::Walk;
    }

    fn walk<L: Listener<Event>>(&mut self, to: Cell, events: &mut L) {
        let seat = self.public.turn;
        let from = std::mem::replace(&mut self.public.pawns[seat].at, to);
        if L::LISTENS
            && let Some(path) = self.public.board.path(from, to)
        {
            events.hear(Event::Walked { seat, path });
        }
        if let Some(treasure) = self.public.board.treasure_at(Place::Cell(to))
            && self.targets(seat).any(|t| t == Target::Treasure(treasure))
        {
            self.collect(seat, treasure);
            events.hear(Event::Collected {
                seat,
                treasure,
                at: to,
            });
        }
        self.end_turn(events);
    }

    fn collect(&mut self, seat: Seat, treasure: Treasure) {
        let public = &mut self.public;
        let (pawn, hand) = (&mut public.pawns[seat], &mut self.hands[seat]);
        pawn.score += 1;
        pawn.collected.push(treasure);
        hand.retain(|card| *card != treasure);
        if hand.is_empty() && pawn.score < public.options.score_to_win() {
            hand.extend(self.pile.pop_at(0));
        }
        if !public.options.is_classic() {
            public.board.remove(treasure);
        }
    }

    fn end_turn(&mut self, events: &mut impl Listener<Event>) {
        let public = &mut self.public;
        let (seat, options) = (public.turn, public.options);
        let pawn = &public.pawns[seat];
        let may_stop = !options.is_classic() || pawn.at == home(seat, public.board.size());
        public.turns_played = public.turns_played.saturating_add(1);
        if pawn.score >= options.score_to_win() && may_stop {
            public.phase = Phase::Over;
            public.winner = Some(seat);
            events.hear(Event::Won { seat });
        } else if Some(public.turns_played) == options.turn_limit {
            public.phase = Phase::Over;
            events.hear(Event::Drawn);
        } else {
            public.phase = Phase::Push;
            public.turn = (seat + 1) % public.pawns.len();
        }
    }

    fn list_decisions(&mut self) {
        let public = &self.public;
        self.decisions.clear();
        match public.phase {
            Phase::Push => {
                let pushes = public.board.pushes(public.barred());
                self.decisions.extend(pushes.map(Decision::Push));
            }
            Phase::Walk => {
                let cells = public.board.reachable(public.pawns[public.turn].at);
                let walks = cells.into_iter().map(|to| Decision::Walk { to });
                self.decisions.extend(walks);
            }
            Phase::Over => {}
        }
    }
}
