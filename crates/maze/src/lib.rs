//! White Lady: mazes with patrolling spies, their file format, solver, edits and generator.
//!
//! The lady (`&`) has to reach the television (`#`) in the fewest steps. She may never stand
//! still, and spies (`@`) walk short closed routes at her pace.
//!
//! ```
//! use podhradi_maze::{MAX_SIDE, Maze, Walls, solve};
//!
//! let maze = Maze::read(b"4 2\n&X.#\n...@^v\n", MAX_SIDE)?;
//! let around = solve(&maze, Walls::Solid).expect("there is a way");
//! assert_eq!(around.to_string(), "v>>>^");
//! assert_eq!((around.steps(), around.walls()), (5, 0));
//! # Ok::<(), podhradi_maze::ReadError>(())
//! ```

mod cell;
mod edit;
mod examples;
mod generate;
mod judge;
mod maze;
mod path;
mod patrol;
mod read;
mod solve;
mod warning;

pub use cell::{Cell, Direction};
pub use edit::{CutOff, Edit, EditError};
pub use examples::Example;
pub use generate::{GenerateError, generate};
pub use judge::{PathError, Verdict, Walls, check_path, judge};
pub use maze::{CONTEST_SIDE, MAX_SIDE, Maze, SizeError};
pub use path::Path;
pub use patrol::{Patrol, RouteError, Spy};
pub use read::{MazeFile, Place, Problem, ReadError};
pub use solve::{reachable, solve, solve_from};
pub use warning::Warning;
