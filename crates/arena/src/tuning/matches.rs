//! The games that a tuning plays: generations of variants, and then the checks.

use podhradi_game::Chance;
use podhradi_ludo::{Expert, Ludo, Weights};

use super::evolution::Evolution;
use super::{Estimate, Tuned, Tuning, TuningCheck};
use crate::{Cancel, Entrant, Standing, Standings, Tournament, TournamentError};

const MIRRORED_PAIRS: usize = 16;
const GAMES_IN_GENERATION: u64 = 1500;
/// A longer run gets larger generations, whose steps are surer, rather than more of them.
const MAX_GENERATIONS: u64 = 200;
const CHECKS: u64 = 4;
const MIN_ROTATIONS_IN_CHECK: u64 = 50;

pub(super) fn tune(
    tuning: &Tuning,
    cancel: &Cancel,
    progress: impl FnMut(u64, u64),
) -> Result<Tuned, TournamentError> {
    let seats = tuning.boards.seats()?;
    let rotations = MIN_ROTATIONS_IN_CHECK.max(tuning.games / 10 / seats as u64);
    let mut matches = Matches {
        tuning,
        cancel,
        progress,
        seats,
        check_games: rotations * seats as u64,
        played: 0,
    };
    let found = matches.search()?;
    let unchecked = Tuned {
        weights: found.clone(),
        games: matches.played,
        check: None,
    };
    let (weights, check) = matches.check(found)?;
    if cancel.is_cancelled() {
        return Ok(unchecked);
    }
    let check = Some(check);
    Ok(Tuned {
        weights,
        check,
        ..unchecked
    })
}

struct Matches<'a, Progress> {
    tuning: &'a Tuning,
    cancel: &'a Cancel,
    progress: Progress,
    seats: usize,
    check_games: u64,
    played: u64,
}

impl<Progress: FnMut(u64, u64)> Matches<'_, Progress> {
    fn search(&mut self) -> Result<Weights, TournamentError> {
        let Tuning {
            start, games, seed, ..
        } = self.tuning;
        let generations = (games / GAMES_IN_GENERATION).clamp(1, MAX_GENERATIONS);
        let mut evolution = Evolution::new(start.values());
        let mut chance = Chance::new(*seed);
        // Weights at the very limit of their range have variants beyond it.
        let weights = |values: &[f64]| Weights::from_values(values).unwrap_or(start.clone());
        for generation in 0..generations {
            let variants = evolution.variants(MIRRORED_PAIRS, &mut chance);
            let entrants = variants.iter().map(|variant| expert(&weights(variant)));
            let games = (games - self.played) / (generations - generation);
            let standings = self.play(entrants.collect(), games, CHECKS + generation)?;
            if self.cancel.is_cancelled() {
                break;
            }
            evolution.step(&variants, &scores(&standings));
        }
        let rounded = evolution
            .best()
            .iter()
            .map(|value| (value * 1e3).round() / 1e3);
        Ok(weights(&rounded.collect::<Vec<_>>()))
    }

    fn check(&mut self, found: Weights) -> Result<(Weights, TuningCheck), TournamentError> {
        let start = &self.tuning.start;
        let trial = self.challenge(&found, &expert(start), 0)?;
        let changed = trial.players[0].share > average_share(&trial);
        let weights = if changed { found } else { start.clone() };
        let measured = self.challenge(&weights, &expert(start), 1)?;
        let finisher = Entrant::built_in("finisher").expect("Ludo has this player");
        let before = self.challenge(start, &finisher, 2)?;
        let after = self.challenge(&weights, &finisher, 2)?;
        let check = TuningCheck {
            changed,
            check_games: self.check_games,
            tuned: Estimate::above(&measured.players[0], 0.0),
            gain: Estimate::above(&measured.players[0], average_share(&measured)),
            against_finisher_before: Estimate::above(&before.players[0], 0.0),
            against_finisher_after: Estimate::above(&after.players[0], 0.0),
        };
        Ok((weights, check))
    }

    /// One expert at a table of rivals.
    fn challenge(
        &mut self,
        weights: &Weights,
        rival: &Entrant<Ludo>,
        stream: u64,
    ) -> Result<Standings, TournamentError> {
        let mut entrants = vec![rival.clone(); self.seats];
        entrants[0] = expert(weights);
        self.play(entrants, self.check_games, stream)
    }

    /// Matches of different streams share no dice and no board.
    fn play(
        &mut self,
        entrants: Vec<Entrant<Ludo>>,
        games: u64,
        stream: u64,
    ) -> Result<Standings, TournamentError> {
        let tuning = self.tuning;
        let mut tournament = Tournament::new(entrants, tuning.boards.clone())?
            .games(games)
            .seed(Chance::derive_seed(tuning.seed, stream));
        if let Some(threads) = tuning.threads {
            tournament = tournament.threads(threads);
        }
        let planned = tuning.games.saturating_add(CHECKS * self.check_games);
        let report = |so_far: &Standings| (self.progress)(self.played + so_far.games, planned);
        let standings = tournament.run(self.cancel, report)?.standings;
        self.played += standings.games;
        (self.progress)(self.played, planned);
        Ok(standings)
    }
}

fn expert(weights: &Weights) -> Entrant<Ludo> {
    let weights = weights.clone();
    Entrant::new("expert", move || Expert::new(weights.clone()))
}

fn average_share(standings: &Standings) -> f64 {
    let seats_taken = standings.games.max(1) as f64 * standings.seats() as f64;
    (standings.games - standings.draws) as f64 / seats_taken
}

/// Each player's wins beyond the average, in units of the spread of such surpluses.
fn scores(standings: &Standings) -> Vec<f64> {
    let average = average_share(standings);
    let surplus = |player: &Standing| player.wins as f64 - average * player.games as f64;
    let surpluses: Vec<f64> = standings.players.iter().map(surplus).collect();
    let squares: f64 = surpluses.iter().map(|surplus| surplus * surplus).sum();
    let spread = (squares / surpluses.len() as f64).sqrt().max(1.0);
    surpluses.iter().map(|surplus| surplus / spread).collect()
}
