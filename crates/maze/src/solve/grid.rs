//! The tables that a search runs on.

use super::patrols::Patrols;
use super::tile::{Tiling, colour, pack_row};
use crate::{Cell, Maze, Patrol, Walls};

/// The cells of one colour in a tile, whatever the time.
#[derive(Clone, Copy, Default)]
pub(super) struct Ground {
    /// The cells that the lady may be on at all.
    pub open: u64,
    /// Those of them that are walls.
    pub walls: u64,
}

/// A tile at one time of the period.
#[derive(Clone, Copy)]
pub(super) struct TileState {
    /// The cells that she may be on, less those that the search has reached.
    pub free: u64,
    /// By direction, the cells that she can enter that way without swapping with a spy.
    pub safe: [u64; 4],
    /// The low and the high bit of the direction in which the search entered each cell.
    pub entered: [u64; 2],
}

pub(super) struct SearchGrid {
    pub tiling: Tiling,
    pub period: usize,
    /// By tile and time.
    pub states: Vec<TileState>,
}

impl SearchGrid {
    /// `her_colour` is the colour that the lady is on at even times.
    pub fn new(maze: &Maze, tiling: Tiling, ground: &[[Ground; 2]], her_colour: usize) -> Self {
        let period = maze.period();
        let patrols =
            (!maze.spies.is_empty()).then(|| Patrols::new(&maze.spies, tiling, her_colour));
        let mut states = Vec::with_capacity(tiling.count * period);
        for (tile, ground) in ground.iter().enumerate() {
            states.extend((0..period).map(|time| {
                let dangers = patrols.as_ref().map(|patrols| patrols.dangers(tile, time));
                let [oncoming @ .., occupied] = dangers.unwrap_or_default();
                TileState {
                    free: ground[(her_colour + time) % 2].open & !occupied,
                    safe: oncoming.map(|cells| !cells),
                    entered: [0; 2],
                }
            }));
        }
        Self {
            tiling,
            period,
            states,
        }
    }
}

/// By tile and colour. A spy who stands still shuts his cell for good.
pub(super) fn lay_ground(maze: &Maze, walls: Walls, tiling: Tiling) -> Vec<[Ground; 2]> {
    let mut ground = vec![[Ground::default(); 2]; tiling.count];
    let solid = if walls == Walls::Solid { u64::MAX } else { 0 };
    for (y, row) in maze.walls.chunks(maze.width).enumerate() {
        let (first, _) = tiling.locate(Cell::new(0, y as i32));
        let lay = |tile: &mut [Ground; 2], cells: &[bool; 16], count: usize| {
            for (x, built) in pack_row(cells).into_iter().enumerate() {
                let open = ((1 << ((count + 1 - x) / 2)) - 1) & !(built & solid);
                tile[(x + y) % 2].open |= open << (y % 8 * 8);
                tile[(x + y) % 2].walls |= (built & open) << (y % 8 * 8);
            }
        };
        let (whole, rest) = row.as_chunks();
        for (tile, cells) in ground[first..].iter_mut().zip(whole) {
            lay(tile, cells, 16);
        }
        let mut padded = [false; 16];
        padded[..rest.len()].copy_from_slice(rest);
        lay(&mut ground[first + whole.len()], &padded, rest.len());
    }
    for spy in &maze.spies {
        let (tile, bit) = tiling.locate(spy.home);
        let stands = spy.patrol == Patrol::default();
        ground[tile][colour(spy.home)].open &= !(bit * u64::from(stands));
    }
    ground
}
