//! The editor's gestures.

mod paint;
mod resize;

use serde::{Deserialize, Serialize};

pub use resize::CutOff;

use crate::maze::check_size;
use crate::{Cell, Maze, RouteError, SizeError, Spy};

/// One whole gesture in an editor, and so one step of undo.
///
/// Painting goes around the lady, the television and the spies' homes, and ignores what is off
/// the board. Any of those three that is put on a wall replaces it.
///
/// ```
/// use podhradi_maze::{Edit, MAX_SIDE, Maze};
///
/// let json = r#"{"edit":"line","from":{"x":0,"y":0},"to":{"x":3,"y":0},"wall":true}"#;
/// let edit: Edit = serde_json::from_str(json)?;
/// assert_eq!(Maze::empty(4, 1)?.edited(&edit, MAX_SIDE)?.to_string(), "4 1\r\n&XX#\r\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "MazeEdit"))]
#[serde(tag = "edit", rename_all = "kebab-case")]
pub enum Edit {
    /// Starts again with an [empty](Maze::empty) maze.
    New {
        /// The columns.
        width: usize,
        /// The rows.
        height: usize,
    },
    /// Adds floor, or cuts off, at the right and the bottom. A lady or television that would be
    /// cut off moves to the nearest cell that is left. See [`Maze::cut_off`].
    Resize {
        /// The columns.
        width: usize,
        /// The rows.
        height: usize,
    },
    /// Paints through the points of a drag, joined by lines.
    Stroke {
        /// The cells under the pointer, in order.
        points: Vec<Cell>,
        /// Paints walls, or else erases them.
        wall: bool,
    },
    /// Paints a line whose cells join side to side, so an erased one can be walked.
    Line {
        /// One end.
        from: Cell,
        /// The other end.
        to: Cell,
        /// Paints walls, or else erases them.
        wall: bool,
    },
    /// Paints a rectangle.
    Rectangle {
        /// One corner.
        from: Cell,
        /// The opposite corner.
        to: Cell,
        /// Paints the inside too.
        filled: bool,
        /// Paints walls, or else erases them.
        wall: bool,
    },
    /// Paints all the floor, or erases all the wall, that joins a cell side to side.
    Fill {
        /// The cell.
        at: Cell,
        /// Paints walls, or else erases them.
        wall: bool,
    },
    /// Moves the lady's start.
    MoveLady {
        /// Her new cell.
        to: Cell,
    },
    /// Moves the television.
    MoveTelevision {
        /// Its new cell.
        to: Cell,
    },
    /// Adds a spy.
    AddSpy {
        /// His home.
        at: Cell,
        /// His moves as text. Without any he stands still.
        #[serde(default)]
        route: String,
    },
    /// Deletes a spy.
    DeleteSpy {
        /// His home.
        at: Cell,
    },
    /// Moves a spy together with his route.
    MoveSpy {
        /// His home.
        from: Cell,
        /// His new home.
        to: Cell,
    },
    /// Gives a spy another route.
    SetRoute {
        /// His home.
        at: Cell,
        /// His moves as text.
        route: String,
    },
}

/// Why an edit is refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "_schema", derive(schemars::JsonSchema))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum EditError {
    /// The cell is not in the maze.
    #[error("that cell is off the board")]
    OffBoard,
    /// The lady is on the cell.
    #[error("the lady starts on that cell")]
    TakenByLady,
    /// The television is on the cell.
    #[error("the television stands on that cell")]
    TakenByTelevision,
    /// The cell is a spy's home.
    #[error("a spy starts on that cell")]
    TakenBySpy,
    /// The cell is no spy's home.
    #[error("no spy starts on that cell")]
    NoSpy,
    /// Spies fill all that a resize leaves.
    #[error("spies leave no cell for the lady and the television at that size")]
    NoRoom,
    /// The size is out of bounds.
    #[error(transparent)]
    #[serde(untagged)]
    Size(#[from] SizeError),
    /// The route is no patrol.
    #[error(transparent)]
    #[serde(untagged)]
    Route(#[from] RouteError),
}

impl Maze {
    /// The maze after `edit`, which may make it at most `max_side` columns and rows.
    pub fn edited(&self, edit: &Edit, max_side: usize) -> Result<Self, EditError> {
        let mut maze = self.clone();
        match *edit {
            Edit::New { width, height } => {
                check_size(width, height, max_side)?;
                maze = Self::empty(width, height)?;
            }
            Edit::Resize { width, height } => {
                check_size(width, height, max_side)?;
                maze = self.resized(width, height)?;
            }
            Edit::Stroke { ref points, wall } => maze.paint_stroke(points, wall),
            Edit::Line { from, to, wall } => maze.paint_stroke(&[from, to], wall),
            Edit::Rectangle {
                from,
                to,
                filled,
                wall,
            } => maze.paint_rectangle(from, to, filled, wall),
            Edit::Fill { at, wall } => maze.flood(at, wall)?,
            Edit::MoveLady { to } if to == self.lady => {}
            Edit::MoveLady { to } => maze.lady = maze.claim(to)?,
            Edit::MoveTelevision { to } if to == self.television => {}
            Edit::MoveTelevision { to } => maze.television = maze.claim(to)?,
            Edit::AddSpy { at, ref route } => {
                let (home, patrol) = (maze.claim(at)?, route.parse()?);
                maze.post_spy(Spy { home, patrol });
            }
            Edit::DeleteSpy { at } => {
                maze.take_spy(at)?;
            }
            Edit::MoveSpy { from, to } => {
                let (spy, home) = (maze.take_spy(from)?, maze.claim(to)?);
                maze.post_spy(Spy { home, ..spy });
            }
            Edit::SetRoute { at, ref route } => {
                let (spy, patrol) = (maze.take_spy(at)?, route.parse()?);
                maze.post_spy(Spy { patrol, ..spy });
            }
        }
        Ok(maze)
    }

    /// A cell is vacant when it holds at most a wall.
    fn check_vacant(&self, cell: Cell) -> Result<(), EditError> {
        if !self.contains(cell) {
            Err(EditError::OffBoard)
        } else if cell == self.lady {
            Err(EditError::TakenByLady)
        } else if cell == self.television {
            Err(EditError::TakenByTelevision)
        } else if self.spy_at(cell).is_some() {
            Err(EditError::TakenBySpy)
        } else {
            Ok(())
        }
    }

    fn claim(&mut self, cell: Cell) -> Result<Cell, EditError> {
        self.check_vacant(cell)?;
        self.set_wall(cell, false);
        Ok(cell)
    }

    fn take_spy(&mut self, home: Cell) -> Result<Spy, EditError> {
        let rank = self.spy_rank(home).map_err(|_| EditError::NoSpy)?;
        Ok(self.spies.remove(rank))
    }
}
