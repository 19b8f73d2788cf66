//! Times the solver beside the plain reference solver, then puzzles, hints and `expert`.
//!
//! It solves the outside puzzles if `PODHRADI_CONFORMANCE` names their folder, else generated ones.

#[path = "../tests/labyrinth/reference.rs"]
mod reference;

use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use podhradi_game::{Chance, Game, Turn};
use podhradi_labyrinth::{Labyrinth, Options, Phase, Puzzle, RuleSet, Setup, Solver};

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    let result = black_box(work());
    (result, started.elapsed().as_secs_f64() * 1000.0)
}

fn summarise(what: &str, times: &[f64]) {
    let mean = times.iter().sum::<f64>() / times.len() as f64;
    let worst = times.iter().copied().fold(0.0, f64::max);
    println!(
        "{what}: mean {mean:.2} ms, worst {worst:.2} ms, of {}",
        times.len()
    );
}

fn puzzles() -> Vec<Puzzle> {
    let Some(folder) = std::env::var_os("PODHRADI_CONFORMANCE") else {
        let generate = |seed| Puzzle::generate(seed, 1 + seed as usize % 4);
        return (0..40).filter_map(generate).collect();
    };
    let text = std::fs::read_to_string(Path::new(&folder).join("labyrinth/puzzles.jsonl")).unwrap();
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn solver() {
    let puzzles = puzzles();
    let solve = |puzzle| Solver::new().solve(puzzle).ok().map(|turns| turns.len());
    let (fast, fast_ms) = timed(|| puzzles.iter().map(solve).collect::<Vec<_>>());
    let solve = |puzzle| reference::fewest_turns(puzzle, Solver::MAX_TURNS);
    let (plain, plain_ms) = timed(|| puzzles.iter().map(solve).collect::<Vec<_>>());
    assert_eq!(fast, plain);
    println!(
        "{} puzzles on one thread: solver {fast_ms:.1} ms, reference {plain_ms:.0} ms, {:.0} times as fast",
        puzzles.len(),
        plain_ms / fast_ms
    );
}

fn hints_and_expert(options: &Options, games: u64) {
    let (mut hints, mut pushes, mut missed) = (Vec::new(), Vec::new(), 0);
    let mut expert = Labyrinth::built_in("expert").unwrap();
    for seed in 0..games {
        let mut game = Labyrinth::start(&Setup::deal(options, seed).unwrap()).unwrap();
        let mut chance = Chance::new(seed);
        while let Turn::Decide(seat) = game.turn() {
            let view = game.view(Some(seat));
            let (choice, time) = timed(|| expert.choose(&view, game.decisions(), &mut chance));
            if view.phase() == Phase::Push {
                pushes.push(time);
                let (hint, time) = timed(|| view.hint());
                missed += usize::from(hint.is_none());
                hints.push(time);
            }
            game.decide(choice, &mut ()).unwrap();
        }
    }
    let size = options.size;
    summarise(&format!("size {size}, a push by expert"), &pushes);
    summarise(&format!("size {size}, a hint ({missed} not found)"), &hints);
}

fn main() {
    solver();
    for turns in Puzzle::TURNS {
        let times: Vec<_> = (0..20)
            .map(|seed| timed(|| Puzzle::generate(seed, turns)).1)
            .collect();
        summarise(&format!("generating a puzzle of depth {turns}"), &times);
    }
    hints_and_expert(&Options::new(RuleSet::Classic, 2), 10);
    let mut large = Options::new(RuleSet::Of2015, 4);
    large.size = 15;
    hints_and_expert(&large, 1);
}
