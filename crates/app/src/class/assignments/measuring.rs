//! Reading the work for an assignment, and measuring a maze or a board.

use podhradi_arena::Cancel;
use podhradi_ludo::{Ludo, Setup, Square};
use podhradi_maze::{Maze, Walls, solve};
use podhradi_model::class::limits::{BOARD_BYTES, BOARD_GAMES, MARKING_TIME, MAZE_SIDE};
use podhradi_model::class::{Check, ClassRules, Code, Goal, Measure, Work};
use podhradi_model::design::{Design, Fitting, SimulatedEnding, Simulation};
use podhradi_model::{Refusal, Refused};

use crate::class::budget::GameBudget;
use crate::shell::runtime::Instant;

pub fn read_maze(bytes: &[u8]) -> Result<Maze, Refusal> {
    Maze::read(bytes, MAZE_SIDE).map_err(|error| {
        Refusal::bad_input("ludo-at-place")
            .with("line", error.place.line)
            .with("column", error.place.column)
            .with("cause", Refusal::of_error("maze-error", &error.problem))
    })
}

fn read_board(bytes: &[u8]) -> Result<Setup, Refusal> {
    if bytes.len() > BOARD_BYTES {
        return Err(Refusal::new(Refused::TooLarge, "class-too-long").detail(BOARD_BYTES >> 10));
    }
    Ok(Fitting::new(Design::from_file(bytes, 0)?)?.game?)
}

pub fn maze_work(maze: &Maze) -> Work {
    Work {
        extension: "txt".to_owned(),
        source: maze.to_string(),
    }
}

pub fn board_work(setup: &Setup) -> Work {
    Work {
        extension: "toml".to_owned(),
        source: setup.rules().to_toml(),
    }
}

/// A maze or a board is written anew, so that the same one is always the same text.
pub fn read_work(goal: &Goal, extension: &str, bytes: &[u8]) -> Result<Work, Refusal> {
    Ok(match goal {
        Goal::Maze { .. } => maze_work(&read_maze(bytes)?),
        Goal::Board { .. } => board_work(&read_board(bytes)?),
        Goal::Bot { .. } | Goal::Solver { .. } => Code::read(extension, bytes)?.into(),
    })
}

fn measures<const N: usize>(values: [(Measure, usize); N]) -> Check {
    let values = values
        .map(|(measure, value)| (measure, value as u32))
        .into();
    Check::Measures { values }
}

/// A refusal says why the maze is unfit.
pub fn measure_maze(file: &str) -> Result<Check, Refusal> {
    let steps = |maze: &Maze| {
        let path = solve(maze, Walls::Solid).ok_or_else(|| Refusal::bad_input("check-no-path"));
        path.map(|path| path.steps())
    };
    let maze = read_maze(file.as_bytes())?;
    let unguarded = file.replace('@', ".").replace(['<', '>', '^', 'v'], "");
    let (best, unguarded) = (steps(&maze)?, steps(&read_maze(unguarded.as_bytes())?)?);
    Ok(measures([
        (Measure::Columns, maze.width()),
        (Measure::Rows, maze.height()),
        (Measure::Spies, maze.spies().len()),
        (Measure::Steps, best),
        (Measure::Delay, best - unguarded),
    ]))
}

/// A refusal says why the board is unfit. It blocks.
pub fn measure_board(file: &str, seed: u64, cancel: &Cancel) -> Result<Check, Refusal> {
    let setup = read_board(file.as_bytes())?;
    let (track, players) = (setup.rules().track(), setup.players());
    let rules = ClassRules {
        text: file.to_owned(),
        board: Some(String::new()),
    };
    GameBudget::<Ludo>::new(&rules, players)?;
    let special = (1..=track).filter(|&number| setup.rules().square(number) != Square::Plain);
    let (special, start, mut games) = (special.count(), Instant::now(), 0);
    let played = Simulation::new(setup, "")?.seed(seed).run(cancel, || {
        games += 1;
        games == BOARD_GAMES || start.elapsed() > MARKING_TIME
    });
    if played.games() < BOARD_GAMES {
        return Err(too_slow());
    }
    let wins = (0..players).map(|seat| played.count(SimulatedEnding::Won(seat)) as usize);
    let gap = wins.clone().max().unwrap_or(0) - wins.min().unwrap_or(0);
    Ok(measures([
        (Measure::Players, players),
        (Measure::Track, track.into()),
        (Measure::Squares, special),
        (Measure::Rolls, played.length_at(0.5) as usize),
        (
            Measure::SeatGap,
            (100 * gap + BOARD_GAMES / 2) / BOARD_GAMES,
        ),
    ]))
}

pub fn too_slow() -> Refusal {
    Refusal::bad_input("check-too-slow").detail(MARKING_TIME.as_secs())
}

pub fn unfit(refusal: Refusal) -> Check {
    let reason = refusal.reason;
    Check::Unfit { reason }
}
