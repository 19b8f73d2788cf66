//! A try at a puzzle. Its address holds the puzzle and the moves so far, so the server keeps nothing.

use podhradi_game::Game;
use podhradi_labyrinth::{Hint, Labyrinth, Puzzle};
use serde::Deserialize;

use super::memory::Memory;
use crate::daily::Day;
use crate::motion::Timeline;
use crate::table::TableGame;

pub const ADDRESS: &str = "/labyrinth/puzzle";
pub const TODAY: &str = "/labyrinth/puzzle?day=today";

#[derive(Clone, Deserialize)]
pub struct Asked {
    turns: Option<usize>,
    pub seed: Option<u64>,
    /// A date, or `today`. It settles the turns and the seed.
    pub day: Option<String>,
    /// The index of each decision so far, with dots between them.
    #[serde(default)]
    moves: String,
    /// Whether to help from where the player stands.
    #[serde(default)]
    solution: bool,
}

impl Asked {
    fn turns(&self) -> usize {
        self.turns.unwrap_or(*Puzzle::TURNS.start())
    }

    /// The address of the puzzle of this length that comes from `seed`.
    pub fn with_seed(&self, seed: u64) -> String {
        numbered(self.turns(), seed)
    }
}

fn numbered(turns: usize, seed: u64) -> String {
    format!("{ADDRESS}?turns={turns}&seed={seed}")
}

pub fn address_on(day: &Day) -> String {
    format!("{ADDRESS}?day={}", day.date)
}

/// Its turns and its seed, which lies beyond those of random puzzles. A weekend's is harder.
fn puzzle_of(day: &Day) -> (usize, u64) {
    // Day 0 was a Thursday.
    let is_weekend = matches!(day.number % 7, 2 | 3);
    (
        2 + usize::from(is_weekend),
        1_000_000 + u64::from(day.number),
    )
}

pub struct Attempt {
    pub(super) turns: usize,
    pub(super) seed: u64,
    pub(super) day: Option<Day>,
    pub(super) moves: String,
    pub(super) game: Labyrinth,
    pub(super) memory: Memory,
    /// How the last decision moved things.
    pub(super) timeline: Timeline,
    pub(super) help: Option<Help>,
}

pub(super) enum Help {
    /// The way on from where the player stands, in the turns that are left.
    Plan(Option<Hint>),
    /// There is none. There was one after these moves, so many back.
    GoBack(String, usize),
}

fn plan_in_time(game: &Labyrinth, turns: usize) -> Option<Hint> {
    let seat = game.turn().seat()?;
    let left = turns - game.view(None).turns_played() as usize;
    (game.hint(seat)).filter(|plan| plan.turns.len() + plan.walk.iter().len() <= left)
}

impl Attempt {
    /// `None` if there is no such puzzle, or no such moves in it. It searches, so it takes a while.
    pub fn replay(asked: Asked, day: Option<Day>) -> Option<Self> {
        let (turns, seed) = match &day {
            Some(day) => puzzle_of(day),
            None => (asked.turns(), asked.seed?),
        };
        let setup = Puzzle::generate(seed, turns)?.setup();
        let mut game = Labyrinth::start(&setup.with_turn_limit(Some(turns as u32))).ok()?;
        let (mut memory, mut timeline) = (Memory::default(), Timeline::default());
        let choices: Vec<_> = asked
            .moves
            .split('.')
            .filter(|choice| !choice.is_empty())
            .collect();
        let mut positions = Vec::new();
        for choice in &choices {
            positions.push(game.clone());
            let mut events = Vec::new();
            game.decide(choice.parse().ok()?, &mut events).ok()?;
            timeline = Timeline::default();
            Labyrinth::follow(&mut memory, &game.view(None), &events, &mut timeline);
        }
        let help = (asked.solution && game.winner().is_none()).then(|| {
            if let Some(plan) = plan_in_time(&game, turns) {
                return Help::Plan(Some(plan));
            }
            let is_in_time = |game| plan_in_time(game, turns).is_some();
            let kept = positions.iter().rposition(is_in_time).unwrap_or(0);
            Help::GoBack(choices[..kept].join("."), choices.len() - kept)
        });
        Some(Self {
            turns,
            seed,
            day,
            moves: asked.moves,
            game,
            memory,
            timeline,
            help,
        })
    }

    /// The day whose puzzle this has solved.
    pub fn day_solved(&self) -> Option<Day> {
        self.game.winner().and(self.day.clone())
    }

    pub(super) fn address(&self, moves: &str) -> String {
        let puzzle =
            (self.day.as_ref()).map_or_else(|| numbered(self.turns, self.seed), address_on);
        format!("{puzzle}&moves={moves}")
    }
}
