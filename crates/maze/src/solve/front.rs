//! The search's inner loop: one step from every cell that the lady can be on.

use std::mem;

use super::grid::{SearchGrid, TileState};
use super::tile::Spread;

/// The cells that the search has reached at one time and not yet gone on from.
pub(super) struct Front {
    /// By tile.
    cells: Vec<u64>,
    /// The first `count` are the tiles that have any.
    tiles: Vec<u32>,
    count: usize,
}

impl Front {
    pub fn new(tiles: usize) -> Self {
        Self {
            cells: vec![0; tiles],
            tiles: vec![0; tiles],
            count: 0,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn cells(&self, tile: usize) -> u64 {
        self.cells[tile]
    }

    pub fn tiles(&self) -> impl Iterator<Item = usize> {
        self.tiles[..self.count].iter().map(|&tile| tile as usize)
    }

    /// Each tile with its cells. The front is empty afterwards.
    #[inline(always)]
    pub fn drain(&mut self) -> impl Iterator<Item = (usize, u64)> {
        let (tiles, cells) = (
            &self.tiles[..mem::take(&mut self.count)],
            &mut self.cells[..],
        );
        tiles
            .iter()
            .map(move |&tile| (tile as usize, mem::take(&mut cells[tile as usize])))
    }
}

/// One step in the making. It holds slices and its own count, which then stay in registers.
pub(super) struct Step<'a> {
    /// The tables for the time when the step ends. A tile's is at `tile * period`.
    states: &'a mut [TileState],
    period: usize,
    stride: usize,
    colour: usize,
    cells: &'a mut [u64],
    tiles: &'a mut [u32],
    count: usize,
    final_count: &'a mut usize,
}

impl<'a> Step<'a> {
    /// A step from cells of `colour` that ends at time `phase` of the period, and fills `front`.
    #[inline(always)]
    pub fn new(
        grid: &'a mut SearchGrid,
        colour: usize,
        phase: usize,
        front: &'a mut Front,
    ) -> Self {
        Self {
            states: &mut grid.states[phase..],
            period: grid.period,
            stride: grid.tiling.stride,
            colour,
            cells: &mut front.cells,
            tiles: &mut front.tiles,
            count: 0,
            final_count: &mut front.count,
        }
    }

    #[inline(always)]
    pub fn leave(&mut self, tile: usize, cells: u64) {
        let Spread { inside, across } = Spread::of(cells, self.colour);
        self.enter(tile, inside);
        let [left, right, up, down] = across;
        self.cross(tile - 1, [left, 0, 0, 0]);
        self.cross(tile + 1, [0, right, 0, 0]);
        self.cross(tile - self.stride, [0, 0, up, 0]);
        self.cross(tile + self.stride, [0, 0, 0, down]);
    }

    #[inline(always)]
    pub fn finish(self) {
        *self.final_count = self.count;
    }

    /// Few steps get into a neighbouring tile, so it pays to look first.
    #[inline(always)]
    fn cross(&mut self, tile: usize, [left, right, up, down]: [u64; 4]) {
        if (left | right | up | down) & self.states[tile * self.period].free != 0 {
            self.enter(tile, [left, right, up, down]);
        }
    }

    #[inline(always)]
    fn enter(&mut self, tile: usize, by_direction: [u64; 4]) {
        let state = &mut self.states[tile * self.period];
        let [left, right, up, down] =
            std::array::from_fn(|way| by_direction[way] & state.safe[way] & state.free);
        let new = left | right | up | down;
        state.free ^= new;
        // Of several ways in, down is noted before up, right and left.
        state.entered[0] |= down | (right & !up);
        state.entered[1] |= down | up;
        // Always written and only sometimes counted, since a branch here could not be predicted.
        self.tiles[self.count] = tile as u32;
        self.count += usize::from((self.cells[tile] == 0) & (new != 0));
        self.cells[tile] |= new;
    }
}
