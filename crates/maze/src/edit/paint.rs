use super::EditError;
use crate::{Cell, Direction, Maze};

/// How far off the board a drag is followed exactly. It bounds the work for absurd points.
const MARGIN: i32 = 512;

impl Maze {
    fn paint(&mut self, cell: Cell, wall: bool) {
        if self.contains(cell) && self.is_wall(cell) != wall && self.check_vacant(cell).is_ok() {
            self.set_wall(cell, wall);
        }
    }

    pub(super) fn paint_stroke(&mut self, points: &[Cell], wall: bool) {
        let (right, bottom) = (self.width as i32 + MARGIN, self.height as i32 + MARGIN);
        let mut previous = None;
        for point in points {
            let to = Cell::new(
                point.x.clamp(-MARGIN, right),
                point.y.clamp(-MARGIN, bottom),
            );
            let from = previous.replace(to).unwrap_or(to);
            line(from, to).for_each(|cell| self.paint(cell, wall));
        }
    }

    pub(super) fn paint_rectangle(&mut self, from: Cell, to: Cell, filled: bool, wall: bool) {
        let columns = from.x.min(to.x)..=from.x.max(to.x);
        let rows = from.y.min(to.y)..=from.y.max(to.y);
        for cell in self.cells() {
            let outline = [from.x, to.x].contains(&cell.x) || [from.y, to.y].contains(&cell.y);
            if columns.contains(&cell.x) && rows.contains(&cell.y) && (filled || outline) {
                self.paint(cell, wall);
            }
        }
    }

    /// The flood runs under the lady, the television and the spies, who stand on floor.
    pub(super) fn flood(&mut self, start: Cell, wall: bool) -> Result<(), EditError> {
        if !self.contains(start) {
            return Err(EditError::OffBoard);
        }
        let mut flooded = vec![false; self.walls.len()];
        let mut pending = vec![start];
        while let Some(cell) = pending.pop() {
            if self.contains(cell) && self.is_wall(cell) != wall && !flooded[self.index(cell)] {
                flooded[self.index(cell)] = true;
                self.paint(cell, wall);
                pending.extend(Direction::ALL.map(|direction| cell.step(direction)));
            }
        }
        Ok(())
    }
}

/// The cells from one end to the other, each beside the last.
fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let (width, height) = ((to.x - from.x).abs(), (to.y - from.y).abs());
    std::iter::successors(Some(from), move |&Cell { x, y }| {
        let (across, down) = ((x - from.x).abs(), (y - from.y).abs());
        if (across, down) == (width, height) {
            None
        } else if (2 * across + 1) * height < (2 * down + 1) * width {
            // The true line meets the next column before the next row.
            Some(Cell::new(x + (to.x - x).signum(), y))
        } else {
            Some(Cell::new(x, y + (to.y - y).signum()))
        }
    })
}
