use std::time::Duration;

use podhradi_game::Game;
use serde::{Deserialize, Serialize};

use crate::schedule::Schedule;
use crate::statistics::{self, Duel, DuelVerdict};
use crate::tally::Tally;
use crate::{Fault, Lengths, Tournament};

/// The results of a run so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standings {
    /// The games counted.
    pub games: u64,
    /// Those that nobody won.
    pub draws: u64,
    /// The entrants, in the order given.
    pub players: Vec<Standing>,
    /// The games asked for.
    pub planned_games: u64,
    /// How many games it takes for every possible table to play one rotation.
    pub games_in_round: u64,
    /// The run's seed.
    pub seed: u64,
    /// Why the run ended, or `None` while it goes on.
    pub ending: Option<Ending>,
    /// The games won from each seat, in turn order.
    pub seat_wins: Vec<u64>,
    /// How long the games were.
    pub lengths: Lengths,
    /// The sequential test, if the run has one.
    #[serde(rename = "sprt", skip_serializing_if = "Option::is_none")]
    pub duel: Option<Duel>,
    /// Whether the first entrant sat at every table, so that the others were measured only by it.
    #[serde(rename = "gauntlet")]
    pub is_gauntlet: bool,
    /// The entrant whose trial games are running, before the first game.
    #[serde(skip)]
    pub on_trial: Option<usize>,
}

/// One entrant's results.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    /// The name given.
    pub name: String,
    /// Its games won.
    pub wins: u64,
    /// Wins over the games that it played, or 0 before the first.
    pub share: f64,
    /// The lower end of the share's 95% interval.
    pub low: f64,
    /// The upper end.
    pub high: f64,
    /// Its games forfeited.
    pub faults: u64,
    /// Its games played.
    pub games: u64,
    /// The name, with a number if another entrant has it too.
    pub label: String,
    /// For each entrant, the games that this one won with that one at the table. Its own is 0.
    pub wins_against: Vec<u64>,
    /// The entrants whose share is really lower. Among equals, the chance that anybody at all is
    /// listed is at most 5%.
    pub stronger_than: Vec<usize>,
    /// Its faults, by kind.
    pub fault_reasons: Vec<FaultCount>,
    /// The numbers of the first few games that it lost.
    pub losses: Vec<u64>,
    /// Why it has no games, if [`Tournament::set_aside_broken`] found it broken.
    pub set_aside: Option<Fault>,
    /// The time that it took in all its games, if it is a bot. Unlike the rest, this does not follow
    /// from the seed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seconds: Option<f64>,
    /// Its games that took more than the budget, whether or not that forfeited them.
    #[serde(default)]
    pub slow_games: u64,
}

impl Standing {
    /// A bot's mean time for a game.
    pub fn time_a_game(&self) -> Option<Duration> {
        Duration::try_from_secs_f64(self.seconds? / self.games as f64).ok()
    }

    /// Whether half of its games, or more, took more than the budget.
    pub fn is_too_slow(&self) -> bool {
        self.slow_games > 0 && self.slow_games >= self.games.div_ceil(2)
    }
}

/// An entrant's faults of one kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FaultCount {
    /// How many there were.
    pub count: u64,
    /// The number of the game with the first, from 1.
    pub first_game: u64,
    /// The first.
    #[serde(flatten)]
    pub first: Fault,
}

/// Why a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// Every game was played.
    Complete,
    /// The sequential test reached a verdict.
    Decided,
    /// It was cancelled.
    Cancelled,
}

impl Standings {
    pub(crate) fn new<G: Game>(
        tournament: &Tournament<G>,
        schedule: &Schedule,
        tally: Tally,
    ) -> Self {
        let duel = tournament.sprt.map(|sprt| sprt.report(&tally));
        // A test for a fixed number of games does not hold for a run that stops when it looks good.
        let differences = match duel.map(|duel| duel.verdict) {
            None if tournament.is_gauntlet => statistics::real_differences_from_first(&tally),
            None => statistics::real_differences(&tally),
            Some(Some(DuelVerdict::FirstStronger)) => vec![(0, 1)],
            Some(Some(DuelVerdict::SecondStronger)) => vec![(1, 0)],
            Some(_) => Vec::new(),
        };
        let standing = |entrant: usize| {
            let own = tally.meetings(entrant, entrant);
            let (low, high) = statistics::interval(&tally, entrant);
            let mut wins_against: Vec<u64> = (0..tally.entrants)
                .map(|other| tally.meetings(entrant, other).wins)
                .collect();
            wins_against[entrant] = 0;
            let time = tally.times.get(&entrant);
            Standing {
                name: tournament.entrants[entrant].name.clone(),
                wins: own.wins,
                share: own.wins as f64 / own.games.max(1) as f64,
                low,
                high,
                faults: tally.faults[entrant].iter().map(|kind| kind.count).sum(),
                games: own.games,
                label: tournament.labels[entrant].clone(),
                wins_against,
                stronger_than: (0..tally.entrants)
                    .filter(|&other| differences.contains(&(entrant, other)))
                    .collect(),
                fault_reasons: tally.faults[entrant].clone(),
                losses: tally.losses[entrant].clone(),
                set_aside: tournament.set_aside[entrant].clone(),
                seconds: time.map(|time| time.total.as_secs_f64()),
                slow_games: time.map_or(0, |time| time.slow_games),
            }
        };
        Self {
            games: tally.games,
            draws: tally.draws,
            players: (0..tally.entrants).map(standing).collect(),
            planned_games: tournament.planned_games(schedule),
            games_in_round: schedule.games_in_round(),
            seed: tournament.seed,
            ending: None,
            seat_wins: tally.seat_wins,
            lengths: tally.lengths,
            duel,
            is_gauntlet: tournament.is_gauntlet,
            on_trial: tournament.on_trial,
        }
    }

    /// The seats at a table.
    pub fn seats(&self) -> usize {
        self.seat_wins.len()
    }

    /// The mean number of rolls in a game, or of turns where there is no die.
    pub fn mean_length(&self) -> f64 {
        self.lengths.total as f64 / self.games.max(1) as f64
    }

    /// Indices into [`Standings::players`], the greatest share first. Those with no game are last,
    /// and have no place.
    pub fn ranking(&self) -> Vec<usize> {
        let mut ranking: Vec<usize> = (0..self.players.len()).collect();
        let share = |entrant: &usize| self.players[*entrant].share;
        ranking.sort_by(|first, second| share(second).total_cmp(&share(first)));
        ranking.sort_by_key(|&entrant| self.players[entrant].games == 0);
        ranking
    }

    /// The ranking without those who have no game.
    pub fn placed(&self) -> Vec<usize> {
        let mut ranking = self.ranking();
        ranking.retain(|&entrant| self.players[entrant].games > 0);
        ranking
    }

    /// An entrant's place, from 1. Equal shares share a place.
    pub fn place(&self, entrant: usize) -> usize {
        let is_ahead = |other: &&Standing| other.share > self.players[entrant].share;
        1 + self.players.iter().filter(is_ahead).count()
    }

    /// Of the games that `first` or `second` won with both at the table, the part that `first`
    /// won. `None` if there are none.
    pub fn head_to_head(&self, first: usize, second: usize) -> Option<f64> {
        let won = self.players[first].wins_against[second];
        let decided = won + self.players[second].wins_against[first];
        (decided > 0).then(|| won as f64 / decided as f64)
    }

    /// Whether anybody is shown to be stronger than anybody.
    pub fn has_real_difference(&self) -> bool {
        self.players
            .iter()
            .any(|player| !player.stronger_than.is_empty())
    }

    /// The entrants ranked below `entrant`: those that are really weaker, and those too close to
    /// call. Those with no game are neither.
    pub fn below(&self, entrant: usize) -> (Vec<usize>, Vec<usize>) {
        let ranking = self.ranking().into_iter();
        let below = ranking.skip_while(|&other| other != entrant).skip(1);
        let below = below.filter(|&other| self.players[other].games > 0);
        below.partition(|other| self.players[entrant].stronger_than.contains(other))
    }
}
