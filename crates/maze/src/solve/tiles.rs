//! The board as tiles of 8×8 cells, one bit a cell, and what the spies forbid on each.

use crate::{Cell, Maze, Walls};

/// What is the same at all times. Bit `8 * y + x` is a cell.
#[derive(Clone, Copy)]
pub(super) struct Tile {
    /// The cells that the lady may be on at all.
    pub open: u64,
    pub walls: u64,
    /// The cells reached but not yet left, at even and at odd times.
    pub front: [u64; 2],
    pub reached: u64,
}

/// A tile at two successive times of the period. She is on one colour of the chessboard at the
/// first and on the other at the second, so they share their words.
#[derive(Clone, Copy, Default)]
pub(super) struct Phase {
    /// The cells that a spy is on, or that the search has already reached at this time.
    pub closed: u64,
    /// By direction, the cells which she cannot enter that way since a spy comes out to meet her.
    pub oncoming: [u64; 4],
    /// The low and the high bit of the direction in which the search entered each cell.
    pub entered: [u64; 2],
}

pub(super) struct Tiles {
    /// Row by row, with shut tiles all around so that no step needs to check for the edge.
    pub tiles: Vec<Tile>,
    /// `period / 2` for each tile.
    pub phases: Vec<Phase>,
    pub stride: usize,
    pub period: usize,
}

impl Tiles {
    /// `colour` is the parity of x + y + time, which no step changes, for the lady.
    pub fn new(maze: &Maze, walls: Walls, colour: usize) -> Self {
        let stride = maze.width.div_ceil(8) + 1;
        let count = stride * (maze.height.div_ceil(8) + 2);
        let period = maze.period();
        let shut = Tile {
            open: 0,
            walls: 0,
            front: [0; 2],
            reached: 0,
        };
        let mut tiles = Self {
            tiles: vec![shut; count],
            phases: vec![Phase::default(); count * period / 2],
            stride,
            period,
        };
        tiles.lay_floor(maze, walls);
        tiles.post_spies(maze, colour);
        tiles
    }

    /// The tile of a cell on the board, and its bit there.
    #[inline]
    pub fn locate(&self, cell: Cell) -> (usize, u64) {
        let (x, y) = (cell.x as usize, cell.y as usize);
        ((y / 8 + 1) * self.stride + x / 8, 1 << (y % 8 * 8 + x % 8))
    }

    /// `time` is below the period.
    #[inline]
    pub fn phase_index(&self, tile: usize, time: usize) -> usize {
        tile * (self.period / 2) + time / 2
    }

    fn lay_floor(&mut self, maze: &Maze, walls: Walls) {
        for (y, row) in maze.walls.chunks(maze.width).enumerate() {
            let tiles = &mut self.tiles[(y / 8 + 1) * self.stride..];
            for (tile, cells) in tiles.iter_mut().zip(row.chunks(8)) {
                let built = cells
                    .iter()
                    .rev()
                    .fold(0, |bits, &wall| bits << 1 | u64::from(wall));
                let inside = (1 << cells.len()) - 1;
                let open = if walls == Walls::Solid {
                    inside & !built
                } else {
                    inside
                };
                tile.open |= open << (y % 8 * 8);
                tile.walls |= (built & open) << (y % 8 * 8);
            }
        }
    }

    fn post_spies(&mut self, maze: &Maze, colour: usize) {
        for spy in &maze.spies {
            let moves = spy.patrol.moves();
            let length = moves.len();
            if length == 0 {
                let (tile, bit) = self.locate(spy.home);
                self.tiles[tile].open &= !bit;
            }
            // A spy on her colour can only land on her, and one on the other only swap with her.
            let lands = (spy.home.x + spy.home.y) as usize % 2 == colour;
            let mut from = spy.home;
            for (nth, direction) in moves.enumerate() {
                let to = from.step(direction);
                let cell = if lands { to } else { from };
                from = to;
                if !maze.contains(cell) {
                    continue;
                }
                let (tile, bit) = self.locate(cell);
                for time in ((nth + 1) % length..self.period).step_by(length) {
                    let index = self.phase_index(tile, time);
                    let phase = &mut self.phases[index];
                    if lands {
                        phase.closed |= bit;
                    } else {
                        phase.oncoming[direction.opposite() as usize] |= bit;
                    }
                }
            }
        }
    }
}
