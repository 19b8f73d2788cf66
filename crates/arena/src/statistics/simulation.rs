//! Checks the statistics on simulated tournaments whose truth is known.

use podhradi_game::Chance;

use super::{DuelVerdict, Sprt, interval, real_differences};
use crate::referee::Played;
use crate::schedule::Schedule;
use crate::tally::Tally;

const RUNS: u64 = 2000;

/// Entrants win in proportion to their strength, except in some rotations.
#[derive(Clone, Copy, Debug)]
struct World {
    strengths: &'static [f64],
    seats: usize,
    /// The part of the rotations whose dice hand every game to one seat.
    lucky_seat: f64,
    /// The part whose board hands every game to one entrant, picked by strength.
    suiting_board: f64,
}

const DUEL: World = World {
    strengths: &[0.65, 0.35],
    seats: 2,
    lucky_seat: 0.0,
    suiting_board: 0.0,
};
const TABLE: World = World {
    strengths: &[0.4, 0.3, 0.2, 0.1],
    seats: 4,
    ..DUEL
};

impl World {
    /// Plays `rotations` rotations, or until `is_done`.
    fn play(self, seed: u64, rotations: u64, is_done: impl Fn(&Tally) -> bool) -> Tally {
        let schedule = Schedule::new(self.strengths.len(), self.seats, seed);
        let mut tally = Tally::new(self.strengths.len(), self.seats);
        let mut chance = Chance::new(!seed);
        while tally.rotations < rotations && !is_done(&tally) {
            let rotation = schedule.rotation(tally.rotations);
            let table = &rotation.seating(0)[..self.seats];
            let (kind, suited) = (chance.fraction(), self.pick(table, &mut chance));
            let game = |index| {
                let seating = rotation.seating(index);
                let winner = match kind {
                    _ if kind < self.lucky_seat => seating[0],
                    _ if kind < self.lucky_seat + self.suiting_board => suited,
                    _ => self.pick(table, &mut chance),
                };
                Played {
                    seating,
                    winner: seating.iter().position(|&entrant| entrant == winner),
                    length: 1,
                    faults: Vec::new(),
                    clocks: Vec::new(),
                }
            };
            tally.count(&(0..self.seats).map(game).collect::<Vec<_>>());
        }
        tally
    }

    fn pick(self, table: &[usize], chance: &mut Chance) -> usize {
        let total: f64 = table.iter().map(|&entrant| self.strengths[entrant]).sum();
        let mut left = chance.fraction() * total;
        let picked = table.iter().find(|&&entrant| {
            left -= self.strengths[entrant];
            left < 0.0
        });
        *picked.unwrap_or(&table[0])
    }

    /// The first entrant's, at one table or in a round robin of duels.
    fn true_share(self) -> f64 {
        let (&own, others) = self.strengths.split_first().unwrap();
        let by_strength = if self.strengths.len() == self.seats {
            own / (own + others.iter().sum::<f64>())
        } else {
            others.iter().map(|other| own / (own + other)).sum::<f64>() / others.len() as f64
        };
        self.lucky_seat / self.seats as f64 + (1.0 - self.lucky_seat) * by_strength
    }

    fn coverage(self, rotations: u64) -> f64 {
        rate(|seed| {
            let (low, high) = interval(&self.play(seed, rotations, |_| false), 0);
            (low..=high).contains(&self.true_share())
        })
    }
}

fn rate(happens: impl Fn(u64) -> bool) -> f64 {
    (0..RUNS).filter(|&seed| happens(seed)).count() as f64 / RUNS as f64
}

/// Independent games, games that the pairing steadies, and games that it makes noisier.
fn with_each_pairing(world: World) -> [World; 3] {
    [(0.0, 0.0), (0.7, 0.0), (0.0, 0.7)].map(|(lucky_seat, suiting_board)| World {
        lucky_seat,
        suiting_board,
        ..world
    })
}

#[test]
fn intervals_cover_the_true_share_about_95_times_in_100() {
    let round_robin = World {
        strengths: &[0.4, 0.3, 0.2, 0.25],
        ..DUEL
    };
    let worlds = [DUEL, TABLE, round_robin].map(with_each_pairing);
    for world in worlds.into_iter().flatten() {
        let coverage = world.coverage(240);
        assert!((0.935..0.97).contains(&coverage), "{coverage} {world:?}");
    }
}

#[test]
fn intervals_err_on_the_wide_side_for_few_games_and_lopsided_duels() {
    let lopsided = World {
        strengths: &[0.98, 0.02],
        ..DUEL
    };
    let worlds = [DUEL, TABLE, lopsided].map(with_each_pairing);
    for world in worlds.into_iter().flatten() {
        for rotations in [1, 3, 10, 30] {
            let coverage = world.coverage(rotations);
            assert!(coverage > 0.92, "{coverage} {rotations} {world:?}");
        }
    }
}

#[test]
fn winning_every_game_still_leaves_room_for_doubt() {
    let strengths = &[1.0, 0.0];
    let tally = World { strengths, ..DUEL }.play(1, 10, |_| false);
    let (winner, loser) = (interval(&tally, 0), interval(&tally, 1));
    assert!((0.7..0.85).contains(&winner.0) && winner.1 == 1.0);
    assert!(loser.0 == 0.0 && (0.15..0.3).contains(&loser.1));
}

#[test]
fn among_equals_a_difference_is_called_real_in_at_most_5_runs_of_100() {
    for (strengths, seats) in [(&[1.0; 2][..], 2), (&[1.0; 4], 4), (&[1.0; 8], 2)] {
        let equals = World {
            strengths,
            seats,
            ..DUEL
        };
        for (world, rotations) in with_each_pairing(equals).into_iter().zip([140, 20, 140]) {
            let alarms =
                rate(|seed| !real_differences(&world.play(seed, rotations, |_| false)).is_empty());
            assert!(alarms < 0.06, "{alarms} {world:?}");
        }
    }
}

#[test]
fn clear_differences_are_called_real() {
    let mut differences = real_differences(&TABLE.play(1, 500, |_| false));
    differences.sort_unstable();
    assert_eq!(
        differences,
        [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)]
    );
}

#[test]
fn the_sequential_test_errs_about_5_times_in_100_among_equals_and_at_its_margin() {
    let sprt = Sprt::new(0.05).unwrap();
    for (strengths, right) in [
        (&[0.5, 0.5], DuelVerdict::Even),
        (&[0.55, 0.45], DuelVerdict::FirstStronger),
        (&[0.45, 0.55], DuelVerdict::SecondStronger),
    ] {
        let errors = rate(|seed| {
            let world = World { strengths, ..DUEL };
            let tally = world.play(seed, u64::MAX, |tally| sprt.decide(tally).is_some());
            sprt.decide(&tally) != Some(right)
        });
        assert!((0.02..0.065).contains(&errors), "{errors} {right:?}");
    }
}
