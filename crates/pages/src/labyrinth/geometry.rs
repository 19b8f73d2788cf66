//! Where things lie in a drawing of the board. The top left tile's corner is the origin.

use std::fmt::Write;

use podhradi_labyrinth::{Arrow, Board, Cell, Place, Side};

use crate::motion::Point;

pub const TILE: f32 = 100.0;

pub fn centre(cell: Cell) -> Point {
    let middle = |index: u8| (f32::from(index) + 0.5) * TILE;
    (middle(cell.column), middle(cell.row))
}

/// The width of the frame. It grows with the board, so that arrows stay easy to hit.
pub fn margin(board: &Board) -> f32 {
    30.0 + 4.0 * f32::from(board.size())
}

/// `point`, moved by `distance` the way that a push from `side` goes.
pub fn pushed((x, y): Point, side: Side, distance: f32) -> Point {
    match side {
        Side::Top => (x, y + distance),
        Side::Right => (x - distance, y),
        Side::Bottom => (x, y - distance),
        Side::Left => (x + distance, y),
    }
}

/// Where the spare lands.
pub fn entry(board: &Board, arrow: Arrow) -> Cell {
    let landed = board.follow(arrow, Place::Spare);
    landed.cell().expect("a push puts the spare on the board")
}

pub fn arrow_centre(board: &Board, arrow: Arrow) -> Point {
    let outwards = -(TILE + margin(board)) / 2.0;
    pushed(centre(entry(board, arrow)), arrow.side, outwards)
}

/// A cell as scripts read it: column, then row.
pub fn address(cell: Cell) -> String {
    format!("{} {}", cell.column, cell.row)
}

/// Paths count in whole tiles, which keeps them short. This puts them on the board.
pub const IN_TILES: &str = "matrix(100 0 0 100 50 50)";

/// A line through `cells`, in tiles.
pub fn route(cells: &[Cell]) -> String {
    let points: Vec<_> = cells.iter().copied().map(address).collect();
    format!("M{}h0", points.join(" "))
}

/// The corridors that a pawn at `from` can walk, in tiles.
pub fn corridors(board: &Board, from: Cell) -> String {
    let mut path = route(&[from]);
    for cell @ Cell { row, column } in board.reachable(from) {
        let onward = [
            (Side::Right, Cell::new(row, column + 1), 'h'),
            (Side::Bottom, Cell::new(row + 1, column), 'v'),
        ];
        for (side, next, line) in onward {
            if next.row.max(next.column) < board.size()
                && board.tile(cell).is_open(side)
                && board.tile(next).is_open(side.opposite())
            {
                let _ = write!(path, "M{column} {row}{line}1");
            }
        }
    }
    path
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_glow_follows_corridors_and_stops_at_walls_and_the_edge() {
        let rows = ["┌┐│──", "│└─┐─", "─────", "─────", "─────"];
        let board = Board::new(&rows, '─'.try_into().unwrap()).unwrap();
        assert_eq!(
            corridors(&board, Cell::new(1, 0)),
            "M0 1h0M0 0h1M0 0v1M1 0v1M1 1h1M2 1h1"
        );
        assert_eq!(corridors(&board, Cell::new(0, 4)), "M4 0h0M3 0h1");
    }
}
