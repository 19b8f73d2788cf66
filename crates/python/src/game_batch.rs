//! The games of a batch. Each has its own chance, so threads change nothing but the speed.

use podhradi_game::{Chance, Dice, Turn};
use pyo3::prelude::*;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::coding::{Coding, reward};
use crate::convert::refusal;
use crate::playable::Playable;

/// Enough work to be worth handing to another thread.
const GAMES_A_TASK: usize = 128;
/// Rules can end a game before anybody decides. Such games are skipped, so many in a row at most.
const MOST_EMPTY_GAMES: usize = 1000;

#[derive(Clone, Copy)]
pub struct Widths {
    pub observation: usize,
    pub actions: usize,
    pub seats: usize,
}

/// What Python reads, a row for each game.
pub struct BatchRows<'a> {
    pub observations: &'a mut [f32],
    pub masks: &'a mut [bool],
    pub turns: &'a mut [i8],
    pub rewards: &'a mut [f32],
    pub done: &'a mut [bool],
}

impl<'a> BatchRows<'a> {
    /// Splits off the rows of so many games, or of all that are left.
    #[inline]
    fn take(&mut self, games: usize, widths: Widths) -> BatchRows<'a> {
        fn front<'a, T>(rest: &mut &'a mut [T], length: usize) -> &'a mut [T] {
            rest.split_off_mut(..length.min(rest.len()))
                .unwrap_or_default()
        }
        BatchRows {
            observations: front(&mut self.observations, games * widths.observation),
            masks: front(&mut self.masks, games * widths.actions),
            turns: front(&mut self.turns, games),
            rewards: front(&mut self.rewards, games * widths.seats),
            done: front(&mut self.done, games),
        }
    }
}

pub trait AnyGameBatch: Send + Sync {
    fn widths(&self) -> Widths;

    fn reset(&mut self, seed: u64, rows: BatchRows<'_>) -> PyResult<()>;

    /// Changes nothing unless every action is legal.
    fn step(&mut self, actions: &[i64], rows: BatchRows<'_>) -> PyResult<()>;
}

struct BatchEntry<G> {
    game: G,
    dice: Dice,
    seeds: Chance,
    /// The action of each decision.
    legal: Vec<u32>,
    choice: usize,
}

pub struct GameBatch<G: Playable> {
    setup: G::Setup,
    first: G,
    coding: G::Coding,
    slots: Vec<BatchEntry<G>>,
    pool: ThreadPool,
}

impl<G: Playable> BatchEntry<G> {
    #[inline]
    fn advance(&mut self) {
        while let Turn::Roll(seat) = self.game.turn() {
            let face = self.dice.roll(seat, self.game.die());
            self.game
                .roll(face, &mut ())
                .expect("the die has this face");
        }
    }

    fn begin(&mut self, setup: &G::Setup) -> PyResult<()> {
        for _ in 0..MOST_EMPTY_GAMES {
            let seed = self.seeds.bits();
            self.game = G::start(&G::deal_again(setup, seed)?).map_err(refusal)?;
            self.dice = Dice::new(seed);
            self.advance();
            if self.game.turn() != Turn::Over {
                return Ok(());
            }
        }
        Err(refusal(
            "under these rules the games end before anybody has a move",
        ))
    }

    #[inline]
    fn show(&mut self, coding: &G::Coding, row: BatchRows<'_>) {
        let seat = self.game.turn().seat().unwrap_or(0);
        row.turns[0] = seat as i8;
        coding.observe(&self.game, seat, row.observations);
        self.legal.clear();
        for action in coding.legal(&self.game) {
            row.masks[action] = true;
            self.legal.push(action as u32);
        }
    }
}

impl<G: Playable> GameBatch<G> {
    pub fn new(setup: G::Setup, threads: usize) -> PyResult<Self> {
        let first = G::start(&setup).map_err(refusal)?;
        Ok(Self {
            coding: G::Coding::of(&first),
            slots: Vec::new(),
            pool: ThreadPoolBuilder::new()
                .num_threads(threads)
                .build()
                .map_err(refusal)?,
            first,
            setup,
        })
    }

    /// Clears the rows, calls `play` for each game, and writes how it then stands.
    fn each(
        &mut self,
        mut rows: BatchRows<'_>,
        play: impl Fn(&mut BatchEntry<G>, &G::Setup, &mut BatchRows<'_>) -> PyResult<()> + Sync,
    ) -> PyResult<()> {
        let (widths, setup, coding) = (self.widths(), &self.setup, &self.coding);
        let tasks = self
            .slots
            .chunks_mut(GAMES_A_TASK)
            .map(|slots| (slots, rows.take(GAMES_A_TASK, widths)));
        let tasks: Vec<_> = tasks.collect();
        let work = |(slots, mut rows): (&mut [BatchEntry<G>], BatchRows<'_>)| {
            rows.observations.fill(0.0);
            rows.masks.fill(false);
            rows.rewards.fill(0.0);
            rows.done.fill(false);
            for slot in slots {
                let mut row = rows.take(1, widths);
                play(slot, setup, &mut row)?;
                slot.show(coding, row);
            }
            Ok(())
        };
        if self.pool.current_num_threads() == 1 || tasks.len() == 1 {
            tasks.into_iter().try_for_each(work)
        } else {
            self.pool
                .install(|| tasks.into_par_iter().try_for_each(work))
        }
    }
}

impl<G: Playable> AnyGameBatch for GameBatch<G> {
    fn widths(&self) -> Widths {
        Widths {
            observation: self.coding.observation_size(),
            actions: self.coding.actions(),
            seats: self.first.seats(),
        }
    }

    fn reset(&mut self, seed: u64, rows: BatchRows<'_>) -> PyResult<()> {
        let slot = |nth| BatchEntry {
            game: self.first.clone(),
            dice: Dice::new(0),
            seeds: Chance::new(Chance::derive_seed(seed, nth)),
            legal: Vec::new(),
            choice: 0,
        };
        self.slots = (0..rows.turns.len() as u64).map(slot).collect();
        self.each(rows, |slot, setup, _| slot.begin(setup))
    }

    fn step(&mut self, actions: &[i64], rows: BatchRows<'_>) -> PyResult<()> {
        for (nth, (slot, &action)) in self.slots.iter_mut().zip(actions).enumerate() {
            let choice = slot
                .legal
                .iter()
                .position(|&legal| i64::from(legal) == action);
            slot.choice = choice.ok_or_else(|| {
                refusal(format!(
                    "action {action} is not legal in game {nth}; these are: {:?}",
                    slot.legal
                ))
            })?;
        }
        self.each(rows, |slot, setup, row| {
            slot.game.decide(slot.choice, &mut ()).map_err(refusal)?;
            slot.advance();
            if slot.game.turn() != Turn::Over {
                return Ok(());
            }
            row.done[0] = true;
            for (seat, number) in row.rewards.iter_mut().enumerate() {
                *number = reward(&slot.game, seat);
            }
            slot.begin(setup)
        })
    }
}
