//! Many games under one design, with the same computer player in every seat.

use podhradi_arena::{Cancel, play_out, wilson_interval};
use podhradi_game::{Game, Seat};
use podhradi_ludo::{DrawReason, Kind, Ludo, Setup};

use crate::refusal::Refusal;

/// Who can play the games. The champion thinks too long.
pub const PLAYERS: [&str; 5] = ["leader", "hunter", "cautious", "random", "expert"];
const MOST_GAMES: u64 = 10_000;
/// A game that its rules would let go on for longer is cut off here.
pub const MOST_ROLLS: u32 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SimulatedEnding {
    Won(Seat),
    Drawn(DrawReason),
    CutOff,
}

#[derive(Debug, PartialEq)]
pub struct Simulation {
    pub setup: Setup,
    pub player: &'static str,
    /// Whether a game was given up half played, and so is not counted.
    pub is_interrupted: bool,
    /// The shortest game first. One that was cut off counts a roll more.
    pub lengths: Vec<u32>,
    endings: Vec<SimulatedEnding>,
    seed: u64,
}

/// A figure with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval<T> {
    pub value: T,
    pub low: T,
    pub high: T,
}

impl Simulation {
    /// With no game played yet. Unless a `player` is named, it is the quickest who makes use of
    /// all that the rules offer.
    pub fn new(setup: Setup, player: &str) -> Result<Self, Refusal> {
        let name = match player {
            "" if offers_upgrades(&setup) => "expert",
            "" => "leader",
            name => name,
        };
        let player = (PLAYERS.into_iter().find(|&known| known == name))
            .ok_or_else(|| Refusal::bad_input("refused-player").detail(name))?;
        Ok(Self {
            setup,
            player,
            is_interrupted: false,
            lengths: Vec::new(),
            endings: Vec::new(),
            seed: 0,
        })
    }

    /// For other dice than the usual ones.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Plays a game, and more until `is_enough`. That is asked only between games, since
    /// dropping the game in progress would hide the long ones. `cancel` stops it at once. The dice
    /// follow from the seed.
    pub fn run(mut self, cancel: &Cancel, mut is_enough: impl FnMut() -> bool) -> Self {
        let mut rules = self.setup.rules().to_builder();
        let is_capped = rules.max_rolls > MOST_ROLLS;
        rules.max_rolls = rules.max_rolls.min(MOST_ROLLS);
        let seats = self.setup.players();
        let setup = rules.build().and_then(|rules| Setup::new(rules, seats));
        let start = Ludo::new(&setup.expect("a limit on rolls suits any rules"));
        let mut players: Vec<_> = (0..seats)
            .filter_map(|_| Ludo::built_in(self.player))
            .collect();
        let mut games = Vec::new();
        for seed in self.seed..self.seed + MOST_GAMES {
            let Some(game) = play_out(start.clone(), &mut players, seed, cancel) else {
                self.is_interrupted = true;
                break;
            };
            let is_cut_off = is_capped && game.draw() == Some(DrawReason::RollLimit);
            let drawn = game
                .draw()
                .filter(|_| !is_cut_off)
                .map(SimulatedEnding::Drawn);
            let ending = game.winner().map(SimulatedEnding::Won).or(drawn);
            games.push((
                game.rolls() + u32::from(is_cut_off),
                ending.unwrap_or(SimulatedEnding::CutOff),
            ));
            if is_enough() {
                break;
            }
        }
        games.sort_unstable_by_key(|&(length, _)| length);
        (self.lengths, self.endings) = games.into_iter().unzip();
        self
    }

    /// Whether the player leaves unused the upgrades that these rules offer.
    pub fn ignores_upgrades(&self) -> bool {
        offers_upgrades(&self.setup) && !matches!(self.player, "expert" | "random")
    }

    pub fn games(&self) -> usize {
        self.lengths.len()
    }

    pub fn count(&self, ending: SimulatedEnding) -> u64 {
        self.endings.iter().filter(|&&it| it == ending).count() as u64
    }

    /// The share of all games that ended in this way.
    pub fn share(&self, ending: SimulatedEnding) -> Interval<f64> {
        let games = self.games() as f64;
        let value = self.count(ending) as f64 / games;
        let (low, high) = wilson_interval(value, games);
        Interval { value, low, high }
    }

    /// The length that this `part` of the games does not exceed.
    pub fn length_at(&self, part: f64) -> u32 {
        let rank = (part * self.games() as f64).ceil() as usize;
        self.lengths[rank.clamp(1, self.games()) - 1]
    }

    /// The same with its interval, which comes from ranks alone, so a long tail cannot fool it.
    /// There is none while the games are too few to have one on each side.
    pub fn quantile(&self, part: f64) -> Option<Interval<u32>> {
        let games = self.games() as f64;
        let (low, high) = wilson_interval(part, games);
        (low * games >= 1.0 && high * games + 1.0 <= games).then(|| Interval {
            value: self.length_at(part),
            low: self.length_at(low),
            high: self.length_at(high + 1.0 / games),
        })
    }
}

fn offers_upgrades(setup: &Setup) -> bool {
    let rules = setup.rules();
    rules.pieces().contains(&Kind::Normal) && rules.possible_kinds().count() > rules.pieces().len()
}
