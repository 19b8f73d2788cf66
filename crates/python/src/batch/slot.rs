//! One place in a batch, where game follows game. It has its own chance, so threads change nothing
//! but the speed.

use podhradi_game::{Chance, MAX_SEATS, Player, Seat};
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};

use super::Options;
use super::rows::{Rows, Widths};
use crate::coding::Coding;
use crate::convert::refusal;
use crate::games::Playable;
use crate::luck::Luck;

/// Rules can end a game before the agent decides. Such games are skipped, so many in a row at most.
const MOST_EMPTY_GAMES: usize = 1000;

/// The opponents, in turn order after the agent.
pub type Crew<G> = Vec<Box<dyn Player<G>>>;

/// What the games of a batch are played under.
pub struct Terms<'a, G: Playable> {
    pub setup: &'a G::Setup,
    pub options: &'a Options,
    pub crew: &'a mut Crew<G>,
}

/// `G` is the game, or in a pickle its snapshot.
#[derive(Clone, Serialize, Deserialize)]
pub struct Slot<G> {
    pub game: G,
    luck: Luck,
    seeds: Seeds,
    /// The seat whose reward comes first. Without opponents it is 0.
    agent: Seat,
    /// Of the game that the last step ended.
    pub outcome: Option<Outcome>,
    /// The action of each decision.
    #[serde(skip)]
    pub legal: Vec<u32>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Outcome {
    rewards: [f32; MAX_SEATS],
    pub is_truncated: bool,
    pub info: Vec<usize>,
}

/// The seeds of a slot's games.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "(u64, u64)", into = "(u64, u64)")]
struct Seeds {
    first: u64,
    drawn: u64,
    chance: Chance,
}

impl From<(u64, u64)> for Seeds {
    fn from((first, drawn): (u64, u64)) -> Self {
        let mut chance = Chance::new(first);
        (0..drawn).for_each(|_| _ = chance.bits());
        Self {
            first,
            drawn,
            chance,
        }
    }
}

impl From<Seeds> for (u64, u64) {
    fn from(seeds: Seeds) -> Self {
        (seeds.first, seeds.drawn)
    }
}

impl Seeds {
    fn next(&mut self) -> u64 {
        self.drawn += 1;
        self.chance.bits()
    }
}

impl<G> Slot<G> {
    pub fn with_game<T>(&self, game: T) -> Slot<T> {
        Slot {
            game,
            luck: self.luck.clone(),
            seeds: self.seeds.clone(),
            agent: self.agent,
            outcome: self.outcome.clone(),
            legal: Vec::new(),
        }
    }
}

impl<G: Playable> Slot<G> {
    /// Holds a clone of `game`, with new dice and cards.
    pub fn guessing(game: &G, agent: Seat, seed: u64) -> Self {
        // The games to come have the seed's other streams.
        let luck = Luck::new(Chance::derive_seed(seed, 0));
        Self {
            game: game.guess(luck.seed_of_cards()),
            luck,
            seeds: (seed, 0).into(),
            agent,
            outcome: None,
            legal: Vec::new(),
        }
    }

    pub fn guess(&self, seed: u64) -> Self {
        Self::guessing(&self.game, self.agent, seed)
    }

    /// Keeps the game as it stands, with other luck from now on.
    pub fn reseed(&mut self, seed: u64) {
        self.luck = Luck::new(Chance::derive_seed(seed, 0));
        self.seeds = (seed, 0).into();
    }

    /// Plays until the caller has to decide. Tells whether that comes before the end.
    #[inline]
    fn advance(&mut self, terms: &mut Terms<'_, G>) -> bool {
        while let Some(seat) = self.luck.advance(&mut self.game) {
            let (game, is_callers) = (&self.game, terms.crew.is_empty() || seat == self.agent);
            let choice = match game.decisions() {
                [_] if terms.options.skip_forced || !is_callers => 0,
                _ if is_callers => return true,
                decisions => {
                    let nth = (seat + game.seats() - self.agent) % game.seats() - 1;
                    let chance = &mut Chance::new(self.luck.seed_here());
                    terms.crew[nth].choose(&game.view(Some(seat)), decisions, chance)
                }
            };
            self.luck.decide(&mut self.game, choice);
        }
        false
    }

    pub fn begin(&mut self, terms: &mut Terms<'_, G>) -> PyResult<()> {
        for _ in 0..MOST_EMPTY_GAMES {
            let seed = self.seeds.next();
            self.game = G::start(&G::deal_again(terms.setup, seed)?).map_err(refusal)?;
            self.luck = Luck::new(seed);
            if !terms.crew.is_empty() {
                let drawn = self.luck.any_seat(self.game.seats());
                self.agent = terms.options.seat.unwrap_or(drawn);
            }
            if self.advance(terms) {
                return Ok(());
            }
        }
        Err(refusal(
            "under these rules the games end before the agent has a move",
        ))
    }

    #[inline]
    pub fn step(&mut self, choice: usize, terms: &mut Terms<'_, G>) -> PyResult<()> {
        self.luck.decide(&mut self.game, choice);
        self.play_on(terms)
    }

    /// Goes to the caller's next decision, in this game or else in the next.
    #[inline]
    pub fn play_on(&mut self, terms: &mut Terms<'_, G>) -> PyResult<()> {
        self.outcome = None;
        if self.advance(terms) {
            return Ok(());
        }
        let mut rewards = [0.0; MAX_SEATS];
        self.write_rewards(&self.game, &mut rewards[..self.game.seats()]);
        self.outcome = Some(Outcome {
            rewards,
            is_truncated: self.game.is_truncated(),
            info: self.game.info().into_iter().collect(),
        });
        self.begin(terms)
    }

    fn write_rewards(&self, game: &G, rewards: &mut [f32]) {
        for (nth, reward) in rewards.iter_mut().enumerate() {
            *reward = game.reward((self.agent + nth) % game.seats());
        }
    }

    /// Writes a row that is all zero.
    #[inline]
    pub fn show(&mut self, coding: &G::Coding, row: Rows<'_>) {
        let seat = self.game.turn().seat().unwrap_or(0);
        (row.turns[0], row.done[0]) = (seat as i8, self.outcome.is_some());
        if let Some(Outcome { rewards, .. }) = &self.outcome {
            row.rewards.copy_from_slice(&rewards[..row.rewards.len()]);
        }
        coding.observe(&self.game, seat, row.observations);
        self.legal.clear();
        for action in coding.legal(&self.game) {
            row.masks[action] = true;
            self.legal.push(action as u32);
        }
    }

    /// Writes a row for each decision, with what the mover would see after it and before any roll.
    pub fn show_after_moves(&self, coding: &G::Coding, rows: &mut Rows<'_>, widths: Widths) {
        let mover = self.game.turn().seat().unwrap_or(0);
        // Collecting a treasure turns up a card, which must not be the real one.
        let start = self
            .game
            .guess(self.luck.seed_of_cards() ^ self.luck.seed_here());
        for choice in 0..self.legal.len() {
            let (mut game, row) = (start.clone(), rows.take(1, widths));
            game.decide(choice, &mut ()).expect("it is legal");
            coding.observe(&game, mover, row.observations);
            row.done[0] = game.turn().seat().is_none();
            self.write_rewards(&game, row.rewards);
        }
    }
}
