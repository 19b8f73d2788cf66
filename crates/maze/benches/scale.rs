//! Time and memory of the solver through walls on very large mazes, from a tenth of the cells up.
//!
//! Each maze is made, read and solved in a process of its own, whose peak memory is shown where
//! the system tells it (Linux). The time is the best of three.

use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use podhradi_game::Chance;
use podhradi_maze::{MAX_SIDE, Maze, Walls, check_path, solve};

/// 632² is a tenth of 2000².
const SIDES: [usize; 3] = [632, 2000, MAX_SIDE];

const ROUTES: [&str; 6] = [
    "@><",
    "@v>^<",
    "@>>v<<^",
    "@vvv^^^",
    "@>>vv<<^^",
    "@<<<<>>>>",
];

/// What stands in column x and row y of a square maze with the given side.
type Pattern = fn(usize, usize, usize, &mut Chance) -> &'static str;

const PATTERNS: [(&str, Pattern); 7] = [
    ("half walls, 5% spies", |_, _, _, chance| {
        scattered(0.5, 0.05, chance)
    }),
    ("open, 10% spies", |_, _, _, chance| {
        scattered(0.0, 0.1, chance)
    }),
    ("all walls, 2% spies", |_, _, _, chance| {
        scattered(1.0, 0.02, chance)
    }),
    ("every other cell a spy", |x, y, _, chance| {
        scattered(0.2, ((x + y) % 2) as f64, chance)
    }),
    ("every cell a spy", |_, y, _, _| {
        if y % 2 == 0 { "@>>>><<<<" } else { "@>>><<<" }
    }),
    ("serpentine", |x, y, side, _| serpentine(x, y, side, 2)),
    // The most states that wait inside walls at once: two walls beside each cell of the path.
    ("thick serpentine", |x, y, side, _| {
        serpentine(x, y, side, 3)
    }),
];

fn scattered(walls: f64, spies: f64, chance: &mut Chance) -> &'static str {
    if chance.fraction() < spies {
        ROUTES[chance.below(ROUTES.len())]
    } else if chance.fraction() < walls {
        "X"
    } else {
        "."
    }
}

/// Two spies, who step off the board, make the period as long as it can be.
fn serpentine(x: usize, y: usize, side: usize, pitch: usize) -> &'static str {
    let door = if (y / pitch).is_multiple_of(2) {
        side - 1
    } else {
        0
    };
    match (x, y) {
        (0, 1) => "@<<<>>>",
        (20, 0) => "@^^^^vvvv",
        _ if y.is_multiple_of(pitch) || x == door || y == side - 1 => ".",
        _ => "X",
    }
}

fn file(pattern: Pattern, side: usize) -> String {
    let mut chance = Chance::new(1);
    let mut text = format!("{side} {side}\n");
    for y in 0..side {
        text.extend((0..side).map(|x| match x + y {
            0 => "&",
            // Room to pace, so that she is not caught at once.
            1..4 if y == 0 => ".",
            sum if sum == 2 * side - 2 => "#",
            _ => pattern(x, y, side, &mut chance),
        }));
        text.push('\n');
    }
    text
}

fn peak_mebibytes() -> Option<usize> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kibibytes.parse::<usize>().ok()? / 1024)
}

fn measure((name, pattern): (&str, Pattern), side: usize) {
    let text = file(pattern, side);
    let maze = Maze::read(text.as_bytes(), MAX_SIDE).unwrap();
    let timed = |_| {
        let start = Instant::now();
        let path = solve(&maze, Walls::Passable);
        (start.elapsed(), path)
    };
    let (time, path) = (0..3).map(timed).min_by_key(|run| run.0).unwrap();
    let seconds = time.as_secs_f64();
    let peak = peak_mebibytes().map_or("?".to_owned(), |peak| peak.to_string());
    let cost = path.map_or("no path".to_owned(), |path| {
        assert_eq!(
            check_path(&maze, Walls::Passable, path.moves()).as_ref(),
            Ok(&path)
        );
        format!("{} walls, {} steps", path.walls(), path.steps())
    });
    let (milliseconds, each) = (seconds * 1e3, seconds * 1e9 / (side * side) as f64);
    println!("{name:<24}{side:>5}{milliseconds:>8.1}{each:>9.1}{peak:>6}  {cost}");
}

fn main() {
    let numbers = env::args().filter_map(|argument| argument.parse().ok());
    if let [pattern, side] = numbers.collect::<Vec<usize>>()[..] {
        return measure(PATTERNS[pattern], side);
    }
    println!(
        "{:<24}{:>5}{:>8}{:>9}{:>6}",
        "maze", "side", "ms", "ns/cell", "MiB"
    );
    for pattern in 0..PATTERNS.len() {
        for side in SIDES {
            let mut child = Command::new(env::current_exe().unwrap());
            child.args([pattern.to_string(), side.to_string()]);
            assert!(child.status().unwrap().success());
        }
    }
}
