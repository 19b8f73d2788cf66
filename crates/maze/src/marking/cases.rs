//! Random mazes, each kept only if it catches the fault that it is meant to.

use podhradi_game::Chance;

use super::flawed::{is_caught, states_searched};
use super::{Case, Trap};
use crate::generate::layout::build_walls;
use crate::generate::spies::{add_bystanders, lay_ambushes};
use crate::maze::CONTEST_SIDE;
use crate::{Cell, Maze, Walls, solve};

use Trap::{
    FirstPath, IgnoresSpies, IgnoresSwaps, NeverNone, NeverPasses, NoTime, PeriodOfEight,
    PricesWalls, Slow, StepsFirst, ThickWallOnce, Timid, Waits, WrapsRound,
};

/// Of a large maze's search. Then even a solver that keeps a whole path with each state, and frees
/// none, fits the sandbox's memory under every seed.
const MOST_STATES: usize = 25_000;
const MOST_STEPS: usize = 160;

const TASKS: [[Trap; 10]; 4] = [
    [
        FirstPath, FirstPath, FirstPath, FirstPath, WrapsRound, WrapsRound, NeverNone, NeverNone,
        NeverNone, Slow,
    ],
    [
        NeverPasses,
        NeverPasses,
        NeverPasses,
        StepsFirst,
        StepsFirst,
        StepsFirst,
        ThickWallOnce,
        WrapsRound,
        PricesWalls,
        Slow,
    ],
    [
        IgnoresSpies,
        IgnoresSwaps,
        IgnoresSwaps,
        Waits,
        NoTime,
        Timid,
        PeriodOfEight,
        NeverNone,
        NeverNone,
        Slow,
    ],
    [
        IgnoresSpies,
        NeverPasses,
        StepsFirst,
        IgnoresSwaps,
        Waits,
        NoTime,
        Timid,
        PeriodOfEight,
        NeverNone,
        Slow,
    ],
];

/// Ten cases for each task, in order. A seed gives the same ones everywhere.
///
/// The last of each task is 80×80. All keep to what the contest states: no side is over 80, and every spy walks, on the floor.
pub fn cases(seed: u64) -> Vec<Case> {
    let plan = (0usize..)
        .zip(TASKS)
        .flat_map(|(task, traps)| traps.map(|trap| (task, trap)));
    let case = |(index, (task, trap))| {
        let mut chance = Chance::new(Chance::derive_seed(seed, index));
        let walls = [Walls::Solid, Walls::Passable][task % 2];
        loop {
            let case =
                draft(task >= 2, walls, trap, &mut chance).map(|maze| Case::new(maze, walls));
            if let Some(case) = case.filter(|case| case.task() == task + 1 && catches(case, trap)) {
                return Case {
                    trap: Some(trap),
                    ..case
                };
            }
        }
    };
    (0..).zip(plan).map(case).collect()
}

fn catches(case: &Case, trap: Trap) -> bool {
    let Case { maze, walls, .. } = case;
    let Some(best) = case.best() else {
        // Where there are spies, it is they who shut the way.
        let deserted = Maze {
            spies: Vec::new(),
            ..maze.clone()
        };
        return trap == NeverNone && (maze.spies.is_empty() || solve(&deserted, *walls).is_some());
    };
    let direct = maze.lady.distance(maze.television);
    match trap {
        NeverNone => false,
        Slow => {
            (CONTEST_SIDE + 1..=MOST_STEPS).contains(&best.steps())
                && (*walls == Walls::Solid || best.walls() > 0)
                && states_searched(maze, *walls) <= MOST_STATES
        }
        FirstPath => best.steps() > direct + 2,
        _ => is_caught(maze, *walls, Some((best.walls(), best.steps())), trap),
    }
}

fn draft(has_spies: bool, walls: Walls, trap: Trap, chance: &mut Chance) -> Option<Maze> {
    let mut between = |least: usize, most: usize| least + chance.below(most - least + 1);
    let (width, height) = match trap {
        Slow => (CONTEST_SIDE, CONTEST_SIDE),
        PricesWalls => (between(21, 25), between(15, 19)),
        // With passable walls, only a narrow maze can be shut.
        NeverNone if walls == Walls::Passable => (between(5, 9), between(1, 2)),
        _ if has_spies => (between(6, 11), between(4, 7)),
        _ => (between(7, 15), between(5, 11)),
    };
    let spies = match trap {
        _ if !has_spies => 0,
        Slow => 6,
        PeriodOfEight => between(3, 7),
        _ => between(1, 4),
    };
    let openness = match trap {
        PricesWalls => 0.0,
        FirstPath | Slow => 0.2,
        _ => 0.3 * chance.fraction(),
    };
    let mut maze = Maze::empty(width, height).ok()?;
    build_walls(&mut maze, openness, chance);
    let mut floor: Vec<Cell> = maze.cells().filter(|&cell| !maze.is_wall(cell)).collect();
    chance.shuffle(&mut floor);
    (maze.lady, maze.television) = (floor[0], floor[1]);

    if trap == NeverNone && has_spies {
        // Spies who were posted to let her by on another errand.
        let errand = Maze {
            television: *floor.get(2)?,
            ..maze.clone()
        };
        add_bystanders(&mut maze, spies, &solve(&errand, Walls::Solid)?, chance);
    } else if has_spies {
        lay_ambushes(&mut maze, spies, chance)?;
    }
    let needs_rubble = matches!(trap, NeverNone if !has_spies)
        || (walls == Walls::Passable && trap != PricesWalls);
    if needs_rubble {
        let patrolled: Vec<Cell> = maze.spies.iter().flat_map(|spy| spy.round()).collect();
        let share = 1 + chance.below(floor.len() / 4 + 1);
        for &cell in floor.iter().skip(2).take(share) {
            maze.set_wall(cell, !patrolled.contains(&cell));
        }
    }
    let all_walk = maze.spies.iter().all(|spy| spy.patrol.moves().len() > 0);
    (all_walk && maze.warnings().next().is_none()).then_some(maze)
}
