//! The strongest player. It values a turn by what it collects, by its chance of collecting in the
//! next whatever the others push meanwhile, and by the chances that it leaves to them.

use std::cmp::Reverse;

use podhradi_game::{Chance, Player, Seat};

use super::cheapest;
use super::greedy::nearest;
use super::outlook::{Future, Outlook};
use crate::bitboard::Grid;
use crate::bits::with_words;
use crate::{Arrow, Board, Cell, Decision, Labyrinth, Place, Push, Target, Treasure, View};

/// The most flood fills that a decision may take on a small board. Larger boards get fewer.
const FLOODS: usize = 120_000;
const MAX_FUTURES: usize = 44;

// Values, in thousandths of a treasure.
const WIN: i32 = 100_000;
const COLLECTED: i32 = 1000;
const COLLECTS_NEXT: i32 = 700;
const RIVAL_COLLECTS: i32 = 700;
const RIVAL_WINS: i32 = 5000;
const STEP_AWAY: i32 = 8;

pub(super) struct Expert;

impl Player<Labyrinth> for Expert {
    fn choose(&mut self, view: &View<'_>, decisions: &[Decision], chance: &mut Chance) -> usize {
        let values = with_words!(view.board().size(), values(view, decisions, chance));
        cheapest(values.into_iter().map(Reverse), chance)
    }
}

fn values<const WORDS: usize>(
    view: &View<'_>,
    decisions: &[Decision],
    chance: &mut Chance,
) -> Vec<i32> {
    let grid = Grid::<WORDS>::new(view.board().size());
    let pushes = 4 * grid.lanes.len();
    let is_unseen = |treasure: &Treasure| {
        let is_collected = (0..view.seats()).any(|seat| view.collected(seat).contains(treasure));
        !is_collected
            && !view
                .targets(view.turn())
                .contains(&Target::Treasure(*treasure))
    };
    let treasures = view.board().treasures().map(|(treasure, _)| treasure);
    let judge = Judge {
        view,
        grid: &grid,
        unseen: treasures.filter(is_unseen).collect(),
        futures: (FLOODS / (WORDS * pushes * pushes)).clamp(1, MAX_FUTURES),
        // Every option meets the same guesses, so luck does not choose among them.
        chance: Chance::new(chance.bits()),
    };
    let (mut values, mut cells) = (Vec::new(), Vec::new());
    for decision in decisions {
        match *decision {
            Decision::Push(push) => values.push(judge.push(push)),
            Decision::Walk { to } => cells.push(to),
        }
    }
    if values.is_empty() {
        return judge.walks(view.board(), view.last_push(), &cells);
    }
    values
}

struct Judge<'a, const WORDS: usize> {
    view: &'a View<'a>,
    grid: &'a Grid<WORDS>,
    /// The treasures that a hidden card could show.
    unseen: Vec<Treasure>,
    futures: usize,
    chance: Chance,
}

impl<const WORDS: usize> Judge<'_, WORDS> {
    fn push(&self, push: Push) -> i32 {
        let (view, arrow) = (self.view, push.arrow());
        let mut board = view.board().clone();
        board.slide(push);
        let reach = board.reachable(board.carry(arrow, view.pawn(view.turn())));
        let best_walk = self.walks(&board, Some(arrow), &reach).into_iter().max();
        // Later players are harder to hinder, since others push first.
        let threats = (1..view.seats()).map(|wait| {
            let rival = (view.turn() + wait) % view.seats();
            self.threat(rival, &board, arrow) / (wait * wait) as i32
        });
        best_walk.unwrap_or(0) - threats.sum::<i32>()
    }

    /// The value of ending the turn on each of `cells`.
    fn walks(&self, board: &Board, last_push: Option<Arrow>, cells: &[Cell]) -> Vec<i32> {
        let (view, me) = (self.view, self.view.turn());
        let outlook = Outlook::new(self.grid, board, last_push);
        let futures = outlook.futures(self.futures, view.seats() - 1, self.chance.clone());
        let goals: Vec<_> = view.places_on(board, me).collect();
        let is_goal = |cell: Cell| goals.contains(&Place::Cell(cell));
        if cells.iter().copied().any(is_goal) {
            let collect = |cell| is_goal(cell).then(|| self.collect(cell, board, &goals, &futures));
            return cells
                .iter()
                .map(|&cell| collect(cell).unwrap_or(0))
                .collect();
        }
        self.prospects(cells, &goals, &futures)
    }

    /// For each of `cells`, the value of the chance to go on to one of `goals` next turn.
    fn prospects(
        &self,
        cells: &[Cell],
        goals: &[Place],
        futures: &[Future<'_, WORDS>],
    ) -> Vec<i32> {
        let marks = self.grid.marks(goals.iter().copied());
        let starts: Vec<_> = futures
            .iter()
            .map(|future| future.a_turn_away(marks))
            .collect();
        let value = |&cell: &Cell| {
            let bit = self.grid.cell(cell);
            let good = starts.iter().filter(|start| start.meets(bit)).count();
            let distance = nearest(&[cell], goals.iter().copied()).min(self.view.options().size);
            COLLECTS_NEXT * good as i32 / futures.len() as i32 - STEP_AWAY * distance as i32
        };
        cells.iter().map(value).collect()
    }

    fn collect(
        &self,
        cell: Cell,
        board: &Board,
        goals: &[Place],
        futures: &[Future<'_, WORDS>],
    ) -> i32 {
        let (view, me) = (self.view, self.view.turn());
        if self.wins_next(me) {
            return WIN;
        }
        let mut known = goals.to_vec();
        known.retain(|&goal| goal != Place::Cell(cell));
        if view.cards_left(me) == 1 {
            known = vec![Place::Cell(view.home(me))];
        }
        if !known.is_empty() {
            return COLLECTED + self.prospects(&[cell], &known, futures)[0];
        }
        let places = self.unseen.iter().filter_map(|&card| board.find(card));
        let (pawn, unseen) = (self.grid.cell(cell), self.grid.marks(places));
        let within = futures
            .iter()
            .map(|future| future.count_within_a_turn(pawn, unseen));
        let tries = (futures.len() * self.unseen.len()).max(1);
        COLLECTED + COLLECTS_NEXT * within.sum::<u32>() as i32 / tries as i32
    }

    /// What `rival` may gain in one turn on `board`, which a push at `arrow` has just made.
    fn threat(&self, rival: Seat, board: &Board, arrow: Arrow) -> i32 {
        let view = self.view;
        let pawn = self.grid.cell(board.carry(arrow, view.pawn(rival)));
        let within = Outlook::new(self.grid, board, Some(arrow)).within_a_turn(pawn);
        let mut guesses: Vec<_> = view.places_on(board, rival).map(|goal| (goal, 1)).collect();
        if guesses.is_empty() {
            let guess = |&card| Some((board.find(card)?, self.likelihood(rival, card)));
            guesses.extend(self.unseen.iter().filter_map(guess));
        }
        let (mut open, mut all) = (0, 0);
        for (goal, weight) in guesses {
            open += weight * within.shared(self.grid.marks([goal])) as i32;
            all += weight;
        }
        let stake = if self.wins_next(rival) {
            RIVAL_WINS
        } else {
            RIVAL_COLLECTS
        };
        stake * open / all.max(1)
    }

    /// A weight for `card` being the one that `rival` holds. A player who has just missed their
    /// treasure waits near it; one who has just collected has given nothing away.
    fn likelihood(&self, rival: Seat, card: Treasure) -> i32 {
        let (board, pawn) = (self.view.board(), self.view.pawn(rival));
        let underfoot = board.treasure_at(Place::Cell(pawn));
        if underfoot.is_some() && underfoot.as_ref() == self.view.collected(rival).last() {
            return 1;
        }
        let distance = nearest(&[pawn], board.find(card).into_iter()).clamp(1, 6) as i32;
        400 / (distance * distance)
    }

    /// Whether the next target that `seat` reaches ends the game.
    fn wins_next(&self, seat: Seat) -> bool {
        self.view.cards_left(seat) == usize::from(!self.view.options().is_classic())
    }
}
