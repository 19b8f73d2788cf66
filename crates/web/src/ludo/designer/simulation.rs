//! Many games under one design, with the same computer player in every seat.

use podhradi_arena::wilson_interval;
use podhradi_game::{Chance, Dice, Game, Player, Seat, Turn};
use podhradi_ludo::{DrawReason, Ludo, Setup};

pub const MOST_GAMES: u64 = 10_000;
/// A game that its rules would let go on for longer is cut off here.
pub const MOST_ROLLS: u32 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won(Seat),
    Drawn(DrawReason),
    CutOff,
}

#[derive(Debug, PartialEq)]
pub struct Simulation {
    /// Never empty, and the shortest game first. One that was cut off counts a roll more.
    pub lengths: Vec<u32>,
    endings: Vec<Ending>,
}

/// A figure with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate<T> {
    pub value: T,
    pub low: T,
    pub high: T,
}

impl Simulation {
    /// Plays a game, and more until `is_enough`. That is asked only between games, since
    /// dropping the game in progress would hide the long ones. The dice are always the same.
    pub fn run(
        setup: &Setup,
        player: &mut dyn Player<Ludo>,
        mut is_enough: impl FnMut() -> bool,
    ) -> Self {
        let mut games = Vec::new();
        for seed in 0..MOST_GAMES {
            games.push(play(setup, player, seed));
            if is_enough() {
                break;
            }
        }
        games.sort_unstable_by_key(|&(length, _)| length);
        let (lengths, endings) = games.into_iter().unzip();
        Self { lengths, endings }
    }

    pub fn games(&self) -> usize {
        self.lengths.len()
    }

    /// The share of all games that ended in a way that `counts`.
    pub fn share(&self, counts: impl Fn(Ending) -> bool) -> Estimate<f64> {
        let games = self.games() as f64;
        let value = self.endings.iter().filter(|&&it| counts(it)).count() as f64 / games;
        let (low, high) = wilson_interval(value, games);
        Estimate { value, low, high }
    }

    /// The length that this `part` of the games does not exceed.
    pub fn length_at(&self, part: f64) -> u32 {
        let rank = (part * self.games() as f64).ceil() as usize;
        self.lengths[rank.clamp(1, self.games()) - 1]
    }

    /// The same with its interval, which comes from ranks alone, so a long tail cannot fool it.
    /// There is none while the games are too few to have one on each side.
    pub fn quantile(&self, part: f64) -> Option<Estimate<u32>> {
        let games = self.games() as f64;
        let (low, high) = wilson_interval(part, games);
        (low * games >= 1.0 && high * games + 1.0 <= games).then(|| Estimate {
            value: self.length_at(part),
            low: self.length_at(low),
            high: self.length_at(high + 1.0 / games),
        })
    }
}

fn play(setup: &Setup, player: &mut dyn Player<Ludo>, seed: u64) -> (u32, Ending) {
    let mut game = Ludo::new(setup);
    let mut dice = Dice::new(seed);
    let mut chance = Chance::new(!seed);
    loop {
        let step = match game.turn() {
            Turn::Roll(_) if game.rolls() >= MOST_ROLLS => break,
            Turn::Roll(seat) => game.roll(dice.roll(seat, game.die()), &mut ()),
            Turn::Decide(_) => {
                let choice = player.choose(&&game, game.decisions(), &mut chance);
                game.decide(choice, &mut ())
            }
            Turn::Over => break,
        };
        if step.is_err() {
            break;
        }
    }
    let ending = (game.winner().map(Ending::Won)).or(game.draw().map(Ending::Drawn));
    let length = game.rolls() + u32::from(game.turn() != Turn::Over);
    (length, ending.unwrap_or(Ending::CutOff))
}
