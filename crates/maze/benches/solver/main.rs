//! The solver beside the `pathfinding` crate: its BFS where walls are solid, and its Dijkstra
//! where they are not. Both sides start from a `Maze`, build their tables and recover the path.
//!
//! The contest's samples are included when `PODHRADI_CONFORMANCE` names their folder.

mod peer;

use std::hint::black_box;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{env, fs};

use podhradi_maze::{Example, MAX_SIDE, Maze, Walls, generate, solve};

use peer::Graph;

const ROUNDS: usize = 41;

struct Case {
    name: String,
    maze: Maze,
    walls: Walls,
}

fn contest_cases() -> Vec<Case> {
    let Some(folder) = env::var_os("PODHRADI_CONFORMANCE") else {
        return Vec::new();
    };
    let folder = PathBuf::from(folder).join("maze");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows = table.lines().filter(|row| row.starts_with("contest-"));
    rows.map(|row| {
        let (name, rest) = row.split_once('\t').unwrap();
        Case {
            name: name.to_owned(),
            maze: Maze::read(&fs::read(folder.join(name)).unwrap(), MAX_SIDE).unwrap(),
            walls: if rest.starts_with("true") {
                Walls::Passable
            } else {
                Walls::Solid
            },
        }
    })
    .collect()
}

/// Each maze under both rules.
fn dense_cases() -> Vec<Case> {
    let generated = [400, 800, 1600, 2400].map(|spies| {
        (
            format!("generated-{spies}"),
            generate(80, 80, spies, 1).unwrap(),
        )
    });
    let spiral = Example::find("longest-night").unwrap();
    let mazes = generated
        .into_iter()
        .chain([(spiral.id().to_owned(), spiral.maze())]);
    mazes
        .flat_map(|(name, maze)| {
            [(Walls::Solid, "solid"), (Walls::Passable, "passable")].map(|(walls, rule)| Case {
                name: format!("{name}, {rule}"),
                maze: maze.clone(),
                walls,
            })
        })
        .collect()
}

fn ours(case: &Case) -> Option<(usize, usize)> {
    solve(&case.maze, case.walls).map(|path| (path.walls(), path.steps()))
}

fn theirs(case: &Case) -> Option<(usize, usize)> {
    let graph = Graph::new(&case.maze, case.walls);
    match case.walls {
        Walls::Solid => graph.bfs(),
        Walls::Passable => graph.dijkstra(),
    }
}

/// The median of each case. A round goes through all cases, so that no search is repeated back to
/// back, which would let the processor learn its branches.
fn medians(cases: &[Case]) -> Vec<[Duration; 2]> {
    let mut samples = vec![[const { Vec::new() }; 2]; cases.len()];
    for _ in 0..ROUNDS {
        for (side, search) in [ours, theirs].into_iter().enumerate() {
            for (case, samples) in cases.iter().zip(&mut samples) {
                let start = Instant::now();
                black_box(search(black_box(case)));
                samples[side].push(start.elapsed());
            }
        }
    }
    let median = |mut samples: Vec<Duration>| *samples.select_nth_unstable(ROUNDS / 2).1;
    samples.into_iter().map(|sides| sides.map(median)).collect()
}

fn print_row(name: &str, steps: &str, times: [Duration; 2]) {
    let [ours, theirs] = times.map(|time| time.as_secs_f64() * 1e6);
    println!(
        "{name:<28}{steps:>6}{ours:>11.1}{theirs:>16.1}{:>8.1}×",
        theirs / ours
    );
}

fn main() {
    let mut cases = contest_cases();
    let from_contest = cases.len();
    cases.extend(dense_cases());
    let times = medians(&cases);
    println!(
        "{:<28}{:>6}{:>11}{:>16}{:>9}",
        "maze", "steps", "ours, µs", "pathfinding, µs", "ratio"
    );
    for (case, &times) in cases.iter().zip(&times) {
        let cost = ours(case);
        assert_eq!(cost, theirs(case), "{}", case.name);
        let steps = cost.map_or("none".to_owned(), |(_, steps)| steps.to_string());
        print_row(&case.name, &steps, times);
    }
    let print_total = |name, counts: &dyn Fn(usize) -> bool| {
        let counted = || (0..cases.len()).filter(|&nth| counts(nth));
        if counted().next().is_some() {
            print_row(
                name,
                "",
                [0, 1].map(|side| counted().map(|nth| times[nth][side]).sum()),
            );
        }
    };
    println!();
    print_total("contest samples", &|nth| nth < from_contest);
    print_total("dense 80×80", &|nth| nth >= from_contest);
    print_total("solid walls (BFS)", &|nth| cases[nth].walls == Walls::Solid);
    print_total("passable walls (Dijkstra)", &|nth| {
        cases[nth].walls == Walls::Passable
    });
    print_total("total", &|_| true);
}
