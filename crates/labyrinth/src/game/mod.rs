mod interface;

use arrayvec::ArrayVec;
use podhradi_game::{Listener, Seat};

use crate::setup::home;
use crate::view::{Cards, SEATS, Table};
use crate::{Cell, Decision, Event, Phase, Place, Push, Target, Treasure};

/// A game in progress. It is played through the [`Game`](podhradi_game::Game) trait and read through
/// its [`View`](crate::View).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Labyrinth {
    table: Table,
    hands: ArrayVec<Cards, SEATS>,
    pile: Cards,
    decisions: Vec<Decision>,
}

impl Labyrinth {
    pub(crate) fn at(table: Table, hands: ArrayVec<Cards, SEATS>, pile: Cards) -> Self {
        let mut game = Self {
            table,
            hands,
            pile,
            decisions: Vec::new(),
        };
        game.list_decisions();
        game
    }

    /// What `seat` may end on next.
    fn targets(&self, seat: Seat) -> impl Iterator<Item = Target> {
        let Table { options, pawns, .. } = &self.table;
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
        let table = &mut self.table;
        let treasure_in = table.board.treasure_at(Place::Spare);
        table.board.slide(push);
        events.hear(Event::Pushed {
            seat: table.turn,
            push,
            treasure_in,
            tile_out: table.board.spare(),
            treasure_out: table.board.treasure_at(Place::Spare),
        });
        for (seat, pawn) in table.pawns.iter_mut().enumerate() {
            let (from, to) = (pawn.at, table.board.carry(push.arrow(), pawn.at));
            pawn.at = to;
            if from.distance(to) > 1 {
                events.hear(Event::CarriedRound { seat, from, to });
            }
        }
        table.last_push = Some(push.arrow());
        table.phase = Phase::Walk;
    }

    fn walk<L: Listener<Event>>(&mut self, to: Cell, events: &mut L) {
        let seat = self.table.turn;
        let from = std::mem::replace(&mut self.table.pawns[seat].at, to);
        if L::LISTENS
            && let Some(path) = self.table.board.path(from, to)
        {
            events.hear(Event::Walked { seat, path });
        }
        if let Some(treasure) = self.table.board.treasure_at(Place::Cell(to))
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
        let table = &mut self.table;
        let (pawn, hand) = (&mut table.pawns[seat], &mut self.hands[seat]);
        pawn.score += 1;
        pawn.collected.push(treasure);
        hand.retain(|card| *card != treasure);
        if hand.is_empty() && pawn.score < table.options.score_to_win() {
            hand.extend(self.pile.pop_at(0));
        }
        if !table.options.is_classic() {
            table.board.remove(treasure);
        }
    }

    fn end_turn(&mut self, events: &mut impl Listener<Event>) {
        let table = &mut self.table;
        let (seat, options) = (table.turn, table.options);
        let pawn = &table.pawns[seat];
        let may_stop = !options.is_classic() || pawn.at == home(seat, table.board.size());
        table.turns_played = table.turns_played.saturating_add(1);
        if pawn.score >= options.score_to_win() && may_stop {
            table.phase = Phase::Over;
            table.winner = Some(seat);
            events.hear(Event::Won { seat });
        } else if Some(table.turns_played) == options.turn_limit {
            table.phase = Phase::Over;
            events.hear(Event::Drawn);
        } else {
            table.phase = Phase::Push;
            table.turn = (seat + 1) % table.pawns.len();
        }
    }

    fn list_decisions(&mut self) {
        let table = &self.table;
        self.decisions.clear();
        match table.phase {
            Phase::Push => {
                let pushes = table.board.pushes(table.barred());
                self.decisions.extend(pushes.map(Decision::Push));
            }
            Phase::Walk => {
                let cells = table.board.reachable(table.pawns[table.turn].at);
                let walks = cells.into_iter().map(|to| Decision::Walk { to });
                self.decisions.extend(walks);
            }
            Phase::Over => {}
        }
    }
}
