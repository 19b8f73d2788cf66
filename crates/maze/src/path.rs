use std::fmt;

use crate::{Cell, Direction};

/// A legal walk that ends on the television. It displays as its moves, such as `>>v>`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    pub(crate) start: Cell,
    pub(crate) moves: Vec<Direction>,
    pub(crate) walls: usize,
}

impl Path {
    /// The number of moves.
    pub fn steps(&self) -> usize {
        self.moves.len()
    }

    /// The number of moves that end on a wall.
    pub fn walls(&self) -> usize {
        self.walls
    }

    /// The moves, in order.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// Where the lady is at the start and after each move.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let later = self.moves.iter().scan(self.start, |cell, &direction| {
            *cell = cell.step(direction);
            Some(*cell)
        });
        std::iter::once(self.start).chain(later)
    }
}

impl fmt::Display for Path {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = self.moves.iter().map(|direction| direction.symbol());
        out.write_str(&symbols.collect::<String>())
    }
}
