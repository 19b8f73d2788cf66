//! A try at one of Labyrinth's puzzles. Its address holds the puzzle and the moves so far, so the
//! server keeps nothing.

use podhradi_game::Game;
use podhradi_labyrinth::{Hint, Labyrinth, Puzzle};
use podhradi_model::{Day, HostedGame};
use podhradi_pages::labyrinth::LabyrinthMemory;
use podhradi_pages::labyrinth::attempt::{Help, PuzzleAttempt, numbered};
use podhradi_pages::motion::Timeline;
use podhradi_pages::table::TableGame;
use serde::Deserialize;

#[derive(Clone, Deserialize)]
pub struct PuzzleQuery {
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

impl PuzzleQuery {
    fn turns(&self) -> usize {
        self.turns.unwrap_or(*Puzzle::TURNS.start())
    }

    /// The address of the puzzle of this length that comes from `seed`.
    pub fn with_seed(&self, seed: u64) -> String {
        numbered(self.turns(), seed)
    }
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

fn plan_in_time(game: &Labyrinth, turns: usize) -> Option<Hint> {
    let seat = game.turn().seat()?;
    let left = turns - game.view(None).turns_played() as usize;
    (game.hint(seat)).filter(|plan| plan.turns.len() + plan.walk.iter().len() <= left)
}

/// `None` if there is no such puzzle, or no such moves in it. It searches, so it takes a while.
pub fn replay(asked: PuzzleQuery, day: Option<Day>) -> Option<PuzzleAttempt> {
    let (turns, seed) = match &day {
        Some(day) => puzzle_of(day),
        None => (asked.turns(), asked.seed?),
    };
    let setup = Puzzle::generate(seed, turns)?.setup();
    let mut game = Labyrinth::start(&setup.with_turn_limit(Some(turns as u32))).ok()?;
    let (mut memory, mut timeline) = (LabyrinthMemory::default(), Timeline::default());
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
    Some(PuzzleAttempt {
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
