//! Which mazes White Lady's episodes are played in.

use std::path::PathBuf;
use std::sync::Arc;

use podhradi_game::Chance;
use podhradi_maze::{Example, Maze, Walls, generate, solve};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyMapping};
use serde::{Deserialize, Serialize};

use crate::convert::{self, Given, in_file, read_file, refusal, shown};

pub const MOST_SIDE: usize = 256;
const MOST_MAZES: usize = 1_000_000;
/// In all the given mazes.
const MOST_CELLS: usize = 1 << 26;
/// Room for a spy with the longest route on each cell, in UTF-16.
const MOST_FILE_BYTES: usize = 20 * MOST_SIDE * MOST_SIDE;
const USUAL_SIDE: usize = 9;
/// Cells for each spy, unless the rules say how many there are.
const USUAL_CROWDING: usize = 25;
/// A small maze is too cramped for its spies under some seeds, and not under others.
const ATTEMPTS: u64 = 20;

/// A maze that has a path, with the steps and the walls of a best one.
#[derive(Debug, PartialEq)]
pub struct Puzzle {
    pub maze: Maze,
    pub walls: Walls,
    pub optimum: usize,
    pub optimum_walls: usize,
}

impl Puzzle {
    pub fn new(maze: Maze, walls: Walls) -> Result<Self, String> {
        let best = solve(&maze, walls).ok_or("no path leads to the television")?;
        Ok(Self {
            optimum: best.steps(),
            optimum_walls: best.walls(),
            maze,
            walls,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Resolved", into = "Resolved")]
pub struct MazeRules {
    /// The width and the height of the largest maze.
    pub size: (usize, usize),
    pub max_steps: Option<usize>,
    source: Source<Arc<Puzzle>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Source<M> {
    Generated { spies: usize, walls: Walls },
    Given(Vec<M>),
}

/// As a pickle holds them.
#[derive(Serialize, Deserialize)]
struct Resolved {
    size: (usize, usize),
    max_steps: Option<usize>,
    source: Source<(String, Walls)>,
}

impl From<MazeRules> for Resolved {
    fn from(rules: MazeRules) -> Self {
        let written = |puzzle: &Arc<Puzzle>| (puzzle.maze.to_string(), puzzle.walls);
        let source = match rules.source {
            Source::Generated { spies, walls } => Source::Generated { spies, walls },
            Source::Given(puzzles) => Source::Given(puzzles.iter().map(written).collect()),
        };
        Self {
            size: rules.size,
            max_steps: rules.max_steps,
            source,
        }
    }
}

impl TryFrom<Resolved> for MazeRules {
    type Error = String;

    fn try_from(rules: Resolved) -> Result<Self, String> {
        let read = |(text, walls): (String, Walls)| Puzzle::new(read(text.as_bytes())?, walls);
        let source = match rules.source {
            Source::Generated { spies, walls } => Source::Generated { spies, walls },
            Source::Given(texts) => {
                let puzzles = texts.into_iter().map(|text| read(text).map(Arc::new));
                Source::Given(puzzles.collect::<Result<_, _>>()?)
            }
        };
        Ok(Self {
            size: rules.size,
            max_steps: rules.max_steps,
            source,
        })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    size: Option<Size>,
    spies: Option<usize>,
    through_walls: Option<bool>,
    max_steps: Option<std::num::NonZeroUsize>,
    /// They are read from Python's own objects, and named here for the message about a slip.
    #[serde(rename = "mazes")]
    _mazes: Option<()>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "`size` is a number, or a width and a height")]
enum Size {
    Square(usize),
    Oblong(usize, usize),
}

impl MazeRules {
    /// Reads a dict of options, or what its `mazes` would be.
    pub fn read(py: Python<'_>, rules: Given<'_, '_>) -> PyResult<Self> {
        let options = PyDict::new(py);
        match rules.map(|rules| (rules.cast::<PyMapping>(), rules)) {
            Some((Ok(mapping), _)) => options.update(mapping)?,
            Some((Err(_), mazes)) => options.set_item("mazes", mazes)?,
            None => {}
        }
        let mazes = options.get_item("mazes")?.filter(|mazes| !mazes.is_none());
        options.set_item("mazes", py.None())?;
        let written: Written = convert::options(&options)?;
        let (walls, max_steps) = (written.through_walls.map(walls), written.max_steps);
        let max_steps = max_steps.map(usize::from);
        if let Some(mazes) = mazes {
            if written.size.is_some() || written.spies.is_some() {
                return Err(refusal(
                    "`size` and `spies` are for generated mazes; leave them out beside `mazes`",
                ));
            }
            return Ok(Self::of(given(&mazes, walls)?, max_steps));
        }
        let (width, height) = match written.size.unwrap_or(Size::Square(USUAL_SIDE)) {
            Size::Square(side) => (side, side),
            Size::Oblong(width, height) => (width, height),
        };
        if width.max(height) > MOST_SIDE {
            return Err(refusal(format!("`size` can be at most {MOST_SIDE}")));
        }
        let source = Source::Generated {
            spies: written.spies.unwrap_or(width * height / USUAL_CROWDING),
            walls: walls.unwrap_or_default(),
        };
        Ok(Self {
            size: (width, height),
            max_steps,
            source,
        })
    }

    pub fn of(puzzles: Vec<Arc<Puzzle>>, max_steps: Option<usize>) -> Self {
        let most = |side: fn(&Maze) -> usize| puzzles.iter().map(|it| side(&it.maze)).max();
        Self {
            size: most(Maze::width).zip(most(Maze::height)).unwrap_or((0, 0)),
            max_steps,
            source: Source::Given(puzzles),
        }
    }

    /// A seed gives the maze that `podhradi maze generate` makes of it, wherever that makes one.
    pub fn puzzle(&self, seed: u64) -> Result<Arc<Puzzle>, String> {
        let (spies, walls) = match &self.source {
            Source::Generated { spies, walls } => (*spies, *walls),
            Source::Given(puzzles) => {
                return Ok(puzzles[Chance::new(seed).below(puzzles.len())].clone());
            }
        };
        let attempt = |seed| generate(self.size.0, self.size.1, spies, seed);
        let maze = (0..ATTEMPTS).fold(attempt(seed), |maze, nth| {
            maze.or_else(|_| attempt(Chance::derive_seed(seed, nth)))
        });
        Puzzle::new(maze.map_err(|error| error.to_string())?, walls).map(Arc::new)
    }
}

pub fn walls(is_through: bool) -> Walls {
    match is_through {
        true => Walls::Passable,
        false => Walls::Solid,
    }
}

pub fn read(bytes: &[u8]) -> Result<Maze, String> {
    Maze::read(bytes, MOST_SIDE).map_err(|error| error.to_string())
}

/// Reads one maze or a list of them. Those of the journey have their own rule, unless `walls` says.
fn given(mazes: &Bound<'_, PyAny>, walls: Option<Walls>) -> PyResult<Vec<Arc<Puzzle>>> {
    let entries: Vec<PathBuf> = match mazes.extract() {
        Ok(one) => vec![one],
        Err(_) => (mazes.try_iter().map(|entries| entries.take(MOST_MAZES + 1)))
            .and_then(|entries| entries.map(|entry| entry?.extract()).collect())
            .map_err(|_| {
                let mazes = shown(mazes);
                refusal(format!("mazes are texts, paths or names, not {mazes}"))
            })?,
    };
    if entries.len() > MOST_MAZES {
        return Err(refusal(format!("there can be at most {MOST_MAZES} mazes")));
    }
    let (mut puzzles, mut cells) = (Vec::new(), 0);
    for (nth, entry) in entries.iter().enumerate() {
        mazes.py().check_signals()?;
        let text = entry.to_string_lossy();
        let is_text = text.contains('\n');
        let blame = |cause| match is_text {
            true => refusal(format!("maze {nth}: {cause}")),
            false => in_file(entry, cause),
        };
        let of_journey = |example: &Example| (example.maze(), example.walls());
        let found = match Example::find(&text) {
            Some(example) => vec![of_journey(&example)],
            None if text == "journey" => Example::JOURNEY.iter().map(of_journey).collect(),
            None if is_text => vec![(read(text.as_bytes()).map_err(blame)?, Walls::Solid)],
            None if !entry.exists() && entry.extension().is_none() => {
                let names: Vec<_> = Example::JOURNEY.iter().map(|maze| maze.id()).collect();
                let names = names.join(", ");
                return Err(blame(format!(
                    "no such file or maze; choose journey, or one of {names}"
                )));
            }
            None => {
                let bytes = read_file(entry, MOST_FILE_BYTES)?;
                vec![(read(&bytes).map_err(blame)?, Walls::Solid)]
            }
        };
        for (maze, own_walls) in found {
            cells += maze.width() * maze.height();
            if cells > MOST_CELLS {
                return Err(refusal(format!(
                    "the mazes can have at most {MOST_CELLS} cells in all"
                )));
            }
            let puzzle = Puzzle::new(maze, walls.unwrap_or(own_walls));
            puzzles.push(Arc::new(puzzle.map_err(blame)?));
        }
    }
    match puzzles.is_empty() {
        true => Err(refusal("the list of mazes is empty")),
        false => Ok(puzzles),
    }
}
