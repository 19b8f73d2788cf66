use serde::Serialize;

use super::EditError;
use crate::{Cell, Maze};

/// What lies outside a smaller size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct CutOff {
    /// The walls that would be lost.
    pub walls: usize,
    /// The spies that would be lost.
    pub spies: usize,
    /// Whether the lady would have to move.
    pub lady: bool,
    /// Whether the television would have to move.
    pub television: bool,
}

impl CutOff {
    /// Whether only bare floor would go.
    pub fn is_nothing(&self) -> bool {
        *self == Self::default()
    }
}

impl Maze {
    /// What [`Edit::Resize`](crate::Edit::Resize) to this size would cut off.
    pub fn cut_off(&self, width: usize, height: usize) -> CutOff {
        let outside = |cell: Cell| cell.x as usize >= width || cell.y as usize >= height;
        let walls = self.cells().filter(|&cell| self.is_wall(cell));
        CutOff {
            walls: walls.filter(|&cell| outside(cell)).count(),
            spies: self.spies.iter().filter(|spy| outside(spy.home)).count(),
            lady: outside(self.lady),
            television: outside(self.television),
        }
    }

    pub(super) fn resized(&self, width: usize, height: usize) -> Result<Self, EditError> {
        let mut maze = Self::empty(width, height)?;
        maze.walls = maze.cells().map(|cell| self.is_wall(cell)).collect();
        let spies = self.spies.iter().copied();
        maze.spies = spies.filter(|spy| maze.contains(spy.home)).collect();
        (maze.lady, maze.television) = (self.lady, self.television);
        maze.lady = maze.bring_inside(self.lady)?;
        maze.television = maze.bring_inside(self.television)?;
        Ok(maze)
    }

    /// Takes a wall's place only where there is no floor, so that no more is lost than was said.
    fn bring_inside(&mut self, old: Cell) -> Result<Cell, EditError> {
        if self.contains(old) {
            return Ok(old);
        }
        let vacant = self.cells().filter(|&cell| self.check_vacant(cell).is_ok());
        let nearest = vacant.min_by_key(|&cell| (self.is_wall(cell), cell.distance(old)));
        self.claim(nearest.ok_or(EditError::NoRoom)?)
    }
}
