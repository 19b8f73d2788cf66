//! The rules of one step, stated plainly. The solver shares no code with this.

use serde::{Deserialize, Serialize};

use crate::{Cell, Direction, Maze, Path, Spy};

/// Whether the lady may pass through walls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Walls {
    /// She may not.
    #[default]
    Solid,
    /// She may, but any detour is better than one more step that ends on a wall.
    Passable,
}

/// What comes of one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// She gets there unseen.
    Legal,
    /// She would leave the board.
    Edge,
    /// A solid wall is in the way.
    Wall,
    /// She ends on this spy's cell, or exchanges cells with him.
    Caught(Spy),
}

/// Judges the step of a lady who is on `from` after `time` steps.
pub fn judge(maze: &Maze, walls: Walls, from: Cell, time: usize, direction: Direction) -> Verdict {
    let to = from.step(direction);
    if !maze.contains(to) {
        Verdict::Edge
    } else if walls == Walls::Solid && maze.is_wall(to) {
        Verdict::Wall
    } else {
        let catcher = maze.spies_near(to).find(|spy| spy.catches(from, to, time));
        catcher.map_or(Verdict::Legal, Verdict::Caught)
    }
}

/// Why moves are no path to the television. Steps count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum PathError {
    /// She leaves the board.
    #[error("step {step} leaves the board")]
    LeavesBoard {
        /// The step.
        step: usize,
    },
    /// She walks into a solid wall.
    #[error("step {step} runs into a wall")]
    HitsWall {
        /// The step.
        step: usize,
    },
    /// A spy catches her.
    #[error("a spy catches the lady on step {step}")]
    Caught {
        /// The step.
        step: usize,
        /// The column of his home, from 0.
        x: i32,
        /// The row of his home, from 0.
        y: i32,
    },
    /// Every step is legal, but the last ends elsewhere.
    #[error("the path does not end on the television")]
    EndsElsewhere,
}

/// Walks `moves` from the lady's start, and counts their cost if they lead to the television.
pub fn check_path(maze: &Maze, walls: Walls, moves: &[Direction]) -> Result<Path, PathError> {
    let (mut cell, mut passed) = (maze.lady, 0);
    for (time, &direction) in moves.iter().enumerate() {
        let step = time + 1;
        match judge(maze, walls, cell, time, direction) {
            Verdict::Legal => cell = cell.step(direction),
            Verdict::Edge => return Err(PathError::LeavesBoard { step }),
            Verdict::Wall => return Err(PathError::HitsWall { step }),
            Verdict::Caught(spy) => {
                let Cell { x, y } = spy.home;
                return Err(PathError::Caught { step, x, y });
            }
        }
        passed += usize::from(maze.is_wall(cell));
    }
    if cell != maze.television {
        return Err(PathError::EndsElsewhere);
    }
    Ok(Path {
        start: maze.lady,
        moves: moves.to_vec(),
        walls: passed,
    })
}
