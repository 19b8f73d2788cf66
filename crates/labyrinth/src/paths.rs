//! Where a pawn can walk.

use arrayvec::ArrayVec;

use crate::board::MAX_CELLS;
use crate::{Board, Cell, Side};

/// A breadth-first search from one cell.
struct Explored {
    cells: ArrayVec<Cell, MAX_CELLS>,
    /// For each cell found but the first, the side that leads back.
    way_back: [Option<Side>; MAX_CELLS],
}

impl Board {
    /// The cells that a pawn at `from` can end on, its own included, row by row. There are none
    /// if `from` is off the board.
    pub fn reachable(&self, from: Cell) -> Vec<Cell> {
        let mut cells = self.explore(from).cells.to_vec();
        cells.sort_unstable();
        cells
    }

    /// A shortest walk, with both its ends.
    pub fn path(&self, from: Cell, to: Cell) -> Option<Vec<Cell>> {
        let Explored { cells, way_back } = self.explore(to);
        let step = |cell: &Cell| cell.neighbour(way_back[cell.index(self.size())]?, self.size());
        cells
            .contains(&from)
            .then(|| std::iter::successors(Some(from), step).collect())
    }

    fn explore(&self, start: Cell) -> Explored {
        let size = self.size();
        let mut cells = ArrayVec::from_iter(start.is_within(size).then_some(start));
        let mut way_back = [None; MAX_CELLS];
        let mut done = 0;
        while let Some(&cell) = cells.get(done) {
            done += 1;
            for side in Side::ALL {
                if self.tile(cell).is_open(side)
                    && let Some(next) = cell.neighbour(side, size)
                    && self.tile(next).is_open(side.opposite())
                    && next != start
                    && way_back[next.index(size)].is_none()
                {
                    way_back[next.index(size)] = Some(side.opposite());
                    cells.push(next);
                }
            }
        }
        Explored { cells, way_back }
    }
}
