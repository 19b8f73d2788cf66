//! Sets of cells as bits.
//!
//! Every step takes the lady to the other colour of the chessboard, so at any time only half of
//! the cells matter. One word holds that half of a tile of 16×8 cells: bit `8 * y + x / 2`.

use crate::{Cell, Maze};

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;
const EVEN_ROWS: u64 = 0x00ff_00ff_00ff_00ff;

pub(super) fn colour(cell: Cell) -> usize {
    (cell.x + cell.y) as usize % 2
}

/// Numbers the tiles row by row. A frame of spare tiles takes whatever leaves the board, so that
/// neither the lady nor a spy needs a check for the edge.
#[derive(Clone, Copy)]
pub(super) struct Tiling {
    /// One spare tile serves as both the end of a row and the start of the next.
    pub stride: usize,
    pub count: usize,
}

impl Tiling {
    pub fn new(maze: &Maze) -> Self {
        let stride = maze.width.div_ceil(16) + 1;
        let count = stride * (maze.height.div_ceil(8) + 2) + 1;
        Self { stride, count }
    }

    /// The tile of a cell on or near the board, and its bit there.
    #[inline]
    pub fn locate(self, cell: Cell) -> (usize, u64) {
        let (x, y) = ((cell.x + 16) as u32 as usize, (cell.y + 8) as u32 as usize);
        (y / 8 * self.stride + x / 16, 1 << (y % 8 * 8 + x % 16 / 2))
    }
}

/// Where cells of one colour get to in a step, by direction.
pub(super) struct Spread {
    /// Within the tile.
    pub inside: [u64; 4],
    /// In the next tile that way.
    pub across: [u64; 4],
}

impl Spread {
    #[inline(always)]
    pub fn of(cells: u64, colour: usize) -> Self {
        // A bit stands for two cells side by side, and a step from one to the other keeps it.
        let even_x = cells & if colour == 0 { EVEN_ROWS } else { !EVEN_ROWS };
        let odd_x = cells ^ even_x;
        Self {
            inside: [
                odd_x | (even_x & !FIRST_COLUMN) >> 1,
                even_x | (odd_x & !LAST_COLUMN) << 1,
                cells >> 8,
                cells << 8,
            ],
            across: [
                (even_x & FIRST_COLUMN) << 7,
                (odd_x & LAST_COLUMN) >> 7,
                cells << 56,
                cells >> 56,
            ],
        }
    }
}

/// Sixteen cells of a row as two bytes: those with even x, and those with odd x.
#[inline]
pub(super) fn pack_row(cells: &[bool; 16]) -> [u64; 2] {
    let bytes = u128::from_le_bytes(cells.map(u8::from));
    [bytes, bytes >> 8].map(|bytes| {
        // The product gathers the low bit of every other byte in four neighbouring bits.
        let gather =
            |half: u64| (half & 0x0001_0001_0001_0001).wrapping_mul(0x1000_2000_4000_8000) >> 60;
        gather(bytes as u64) | gather((bytes >> 64) as u64) << 4
    })
}
