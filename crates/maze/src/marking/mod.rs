//! Marking a solver on the contest's four tasks.
//!
//! ```
//! use podhradi_maze::marking::{Mistake, cases};
//!
//! let case = cases(1).into_iter().find(|case| case.best().is_none()).unwrap();
//! assert_eq!(case.mark("none"), Ok(()));
//! assert!(matches!(case.mark("I give up"), Err(Mistake::NotAMove { .. })));
//! ```

mod cases;
mod flawed;

use serde::Serialize;

pub use cases::cases;

use crate::{Cell, Direction, Maze, Path, Verdict, Walls, judge, solve, solve_from};

/// A maze to be solved under one rule.
#[derive(Clone, Debug)]
pub struct Case {
    maze: Maze,
    walls: Walls,
    best: Option<Path>,
    trap: Option<Trap>,
}

/// A fault of solvers that a case was made to catch. It displays as the end of "a solver that…".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "_schema", derive(schemars::JsonSchema))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Trap {
    #[error("never says that there is no path")]
    NeverNone,
    #[error("takes the first path that it finds")]
    FirstPath,
    #[error("leaves the board at one edge and comes back at the other")]
    WrapsRound,
    #[error("never passes a wall")]
    NeverPasses,
    #[error("puts the fewest steps before the fewest walls")]
    StepsFirst,
    #[error("prices a wall at some number of steps")]
    PricesWalls,
    #[error("counts a thick wall once")]
    ThickWallOnce,
    #[error("ignores the spies")]
    IgnoresSpies,
    #[error("lets her exchange cells with a spy")]
    IgnoresSwaps,
    #[error("lets her stand still")]
    Waits,
    #[error("visits a cell only once, with no time in its state")]
    NoTime,
    #[error("takes the patrols to repeat every 8 steps, not every 24")]
    PeriodOfEight,
    #[error("will not enter a cell that a spy is just leaving")]
    Timid,
    #[error("fails on a large maze")]
    Slow,
}

/// Why an answer is wrong. Steps, columns and rows count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "_schema", derive(schemars::JsonSchema))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Mistake {
    #[error("the answer is empty; it should be moves such as >>v>, or none")]
    Empty,
    #[error(
        "step {step} is {symbol:?}, which is no move; an answer is made of < > ^ v, or is none, and she cannot stand still"
    )]
    NotAMove { step: usize, symbol: char },
    #[error("step {step} leaves the board")]
    LeavesBoard { step: usize },
    #[error("step {step} runs into the wall in column {column}, row {row}")]
    HitsWall { step: usize, column: i32, row: i32 },
    #[error("step {step} ends on a spy's cell, in column {column}, row {row}")]
    MeetsSpy { step: usize, column: i32, row: i32 },
    #[error(
        "on step {step} she exchanges cells with the spy coming from column {column}, row {row}"
    )]
    SwapsWithSpy { step: usize, column: i32, row: i32 },
    #[error(
        "after step {step}, the last, she is in column {column}, row {row}, and not at the television"
    )]
    EndsElsewhere { step: usize, column: i32, row: i32 },
    #[error("the answer is none, but there is a path, whose last step is number {best}")]
    MissesPath { best: usize },
    /// `step` is the first after which no best path is left.
    #[error(
        "the walls passed are {found}, and the fewest are {best}; step {step} leaves the best paths"
    )]
    TooManyWalls {
        step: usize,
        found: usize,
        best: usize,
    },
    /// `step` is the first after which no best path is left.
    #[error("it takes {found} steps, and the fewest are {best}; step {step} leaves the best paths")]
    TooLong {
        step: usize,
        found: usize,
        best: usize,
    },
}

impl Mistake {
    /// The step at which the answer goes wrong, if it has one.
    pub fn step(&self) -> Option<usize> {
        match *self {
            Self::Empty | Self::MissesPath { .. } => None,
            Self::NotAMove { step, .. }
            | Self::LeavesBoard { step }
            | Self::HitsWall { step, .. }
            | Self::MeetsSpy { step, .. }
            | Self::SwapsWithSpy { step, .. }
            | Self::EndsElsewhere { step, .. }
            | Self::TooManyWalls { step, .. }
            | Self::TooLong { step, .. } => Some(step),
        }
    }
}

impl Case {
    /// A case of any maze.
    pub fn new(maze: Maze, walls: Walls) -> Self {
        let best = solve(&maze, walls);
        Self {
            maze,
            walls,
            best,
            trap: None,
        }
    }

    /// From 1 to 4: solid and then passable walls without spies, and the same with spies.
    pub fn task(&self) -> usize {
        1 + usize::from(self.walls == Walls::Passable)
            + 2 * usize::from(!self.maze.spies.is_empty())
    }

    /// The maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The rule.
    pub fn walls(&self) -> Walls {
        self.walls
    }

    /// One of the best paths.
    pub fn best(&self) -> Option<&Path> {
        self.best.as_ref()
    }

    /// What it was made to catch.
    pub fn trap(&self) -> Option<Trap> {
        self.trap
    }

    /// Passes any best path, or `none` where there is no path. Spaces and letter case do not matter.
    pub fn mark(&self, answer: &str) -> Result<(), Mistake> {
        if answer.trim().eq_ignore_ascii_case("none") {
            let best = self.best().map(Path::steps);
            return best.map_or(Ok(()), |best| Err(Mistake::MissesPath { best }));
        }
        let (maze, best_steps) = (&self.maze, self.best().map_or(0, Path::steps));
        let mut now = Progress {
            at: maze.lady,
            walls: 0,
            steps: 0,
        };
        // An answer may have millions of moves, and none beyond a best path's can lie on one.
        let mut beginning = vec![now];
        for symbol in answer.chars().filter(|symbol| !symbol.is_whitespace()) {
            now = self.walk(now, symbol)?;
            beginning.extend((now.steps <= best_steps).then_some(now));
        }
        self.weigh(&beginning, now)
    }

    fn walk(&self, from: Progress, symbol: char) -> Result<Progress, Mistake> {
        let step = from.steps + 1;
        let way = Direction::from_symbol(symbol).ok_or(Mistake::NotAMove { step, symbol })?;
        let to = from.at.step(way);
        let (column, row) = (to.x + 1, to.y + 1);
        match judge(&self.maze, self.walls, from.at, from.steps, way) {
            Verdict::Legal => Ok(Progress {
                at: to,
                walls: from.walls + usize::from(self.maze.is_wall(to)),
                steps: step,
            }),
            Verdict::Edge => Err(Mistake::LeavesBoard { step }),
            Verdict::Wall => Err(Mistake::HitsWall { step, column, row }),
            Verdict::Caught(spy) if spy.position(step) == to => {
                Err(Mistake::MeetsSpy { step, column, row })
            }
            Verdict::Caught(_) => Err(Mistake::SwapsWithSpy { step, column, row }),
        }
    }

    /// Marks a legal walk. Its `beginning` has the start and the steps after it, in order.
    fn weigh(&self, beginning: &[Progress], end: Progress) -> Result<(), Mistake> {
        let best = match self.best() {
            _ if end.steps == 0 => return Err(Mistake::Empty),
            Some(best) if end.at == self.maze.television => best,
            _ => {
                let (step, column, row) = (end.steps, end.at.x + 1, end.at.y + 1);
                return Err(Mistake::EndsElsewhere { step, column, row });
            }
        };
        let cost = (best.walls(), best.steps());
        if (end.walls, end.steps) == cost {
            return Ok(());
        }
        let step = beginning.partition_point(|&Progress { at, walls, steps }| {
            let rest = solve_from(&self.maze, self.walls, at, steps);
            rest.is_some_and(|rest| (walls + rest.walls(), steps + rest.steps()) == cost)
        });
        Err(if end.walls > best.walls() {
            Mistake::TooManyWalls {
                step,
                found: end.walls,
                best: best.walls(),
            }
        } else {
            Mistake::TooLong {
                step,
                found: end.steps,
                best: best.steps(),
            }
        })
    }
}

/// How far the lady has come in an answer.
#[derive(Clone, Copy)]
struct Progress {
    at: Cell,
    /// The walls passed.
    walls: usize,
    steps: usize,
}
