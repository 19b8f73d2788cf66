//! The sums that a run keeps. Their size does not depend on the number of games.

use std::collections::BTreeMap;
use std::mem::discriminant;
use std::time::Duration;

use podhradi_game::MAX_SEATS;
use serde::{Deserialize, Serialize};

use crate::referee::Played;
use crate::trace::is_loss;
use crate::{Fault, FaultCount, Lengths};

const KEPT_LOSSES: usize = 10;
/// More than any run reaches, and few enough that no sum overflows.
const MOST_GAMES: u64 = 1 << 56;

/// Sums over the rotations in which two entrants met. An entrant's own are those with itself.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Meetings {
    pub(crate) rotations: u64,
    pub(crate) games: u64,
    /// The first entrant's.
    pub(crate) wins: u64,
    pub(crate) games_squared: u64,
    pub(crate) wins_squared: u64,
    pub(crate) wins_by_games: u64,
    /// The first entrant's wins by the second's.
    pub(crate) wins_by_wins: u64,
}

/// The time that a bot has taken.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct BotTime {
    pub(crate) total: Duration,
    /// Those that took more than the budget.
    pub(crate) slow_games: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub(crate) entrants: usize,
    pub(crate) seats: usize,
    pub(crate) rotations: u64,
    pub(crate) games: u64,
    pub(crate) draws: u64,
    pub(crate) seat_wins: Vec<u64>,
    pub(crate) lengths: Lengths,
    pub(crate) faults: Vec<Vec<FaultCount>>,
    pub(crate) losses: Vec<Vec<u64>>,
    /// By entrant.
    #[serde(default)]
    pub(crate) times: BTreeMap<usize, BotTime>,
    meetings: Vec<Meetings>,
}

impl Tally {
    pub(crate) fn new(entrants: usize, seats: usize) -> Self {
        Self {
            entrants,
            seats,
            rotations: 0,
            games: 0,
            draws: 0,
            seat_wins: vec![0; seats],
            lengths: Lengths::new(),
            faults: vec![Vec::new(); entrants],
            losses: vec![Vec::new(); entrants],
            times: BTreeMap::new(),
            meetings: vec![Meetings::default(); entrants * entrants],
        }
    }

    /// Whether a stored tally has the shape of a new one, and counts that a run could reach.
    pub(crate) fn is_for(&self, entrants: usize, seats: usize) -> bool {
        [self.entrants, self.faults.len(), self.losses.len()] == [entrants; 3]
            && [self.seats, self.seat_wins.len()] == [seats; 2]
            && self.meetings.len() == entrants * entrants
            && self.is_sound()
    }

    fn is_sound(&self) -> bool {
        let (games, seats) = (self.games, self.seats as u64);
        let is_possible = |met: &Meetings| {
            let products = [
                met.games_squared,
                met.wins_squared,
                met.wins_by_games,
                met.wins_by_wins,
            ];
            met.rotations <= self.rotations
                && met.games <= games
                && met.wins <= met.games
                && products.iter().all(|&sum| sum <= games * seats)
        };
        let faults = self.faults.iter().flatten().map(|kind| &kind.count);
        let mut counts = faults.chain(&self.seat_wins).chain([&self.draws]);
        games <= MOST_GAMES
            && self.rotations == games.div_ceil(seats)
            && counts.all(|&count| count <= games)
            && self.meetings.iter().all(is_possible)
            && self.lengths.is_sound(games)
    }

    pub(crate) fn meetings(&self, first: usize, second: usize) -> Meetings {
        self.meetings[first * self.entrants + second]
    }

    pub(crate) fn count(&mut self, rotation: &[Played]) {
        let table = &rotation[0].seating[..self.seats];
        let mut wins = [0; MAX_SEATS];
        for game in rotation {
            self.games += 1;
            self.lengths.count(self.games, game.length);
            match game.winner {
                Some(seat) => self.seat_wins[seat] += 1,
                None => self.draws += 1,
            }
            let winner = game.winner.map(|seat| game.seating[seat]);
            for (wins, &entrant) in wins.iter_mut().zip(table) {
                *wins += u64::from(winner == Some(entrant));
            }
            for (seat, &entrant) in game.seating[..self.seats].iter().enumerate() {
                let losses = &mut self.losses[entrant];
                if losses.len() < KEPT_LOSSES && is_loss(seat, game.winner, &game.faults) {
                    losses.push(self.games);
                }
            }
            for (seat, clock) in &game.clocks {
                let time = self.times.entry(game.seating[*seat]).or_default();
                time.total = time.total.saturating_add(clock.used());
                time.slow_games = time
                    .slow_games
                    .saturating_add(clock.is_over_budget().into());
            }
            for (seat, fault) in &game.faults {
                self.count_fault(game.seating[*seat], fault);
            }
        }
        self.rotations += 1;
        let games = rotation.len() as u64;
        for (&first, first_wins) in table.iter().zip(wins) {
            for (&second, second_wins) in table.iter().zip(wins) {
                let meetings = &mut self.meetings[first * self.entrants + second];
                meetings.rotations += 1;
                meetings.games += games;
                meetings.wins += first_wins;
                meetings.games_squared += games * games;
                meetings.wins_squared += first_wins * first_wins;
                meetings.wins_by_games += first_wins * games;
                meetings.wins_by_wins += first_wins * second_wins;
            }
        }
    }

    fn count_fault(&mut self, entrant: usize, fault: &Fault) {
        let counts = &mut self.faults[entrant];
        let kind = discriminant(&fault.reason);
        let alike = |count: &&mut FaultCount| discriminant(&count.first.reason) == kind;
        match counts.iter_mut().find(alike) {
            Some(count) => count.count += 1,
            None => counts.push(FaultCount {
                count: 1,
                first_game: self.games,
                first: fault.clone(),
            }),
        }
    }
}
