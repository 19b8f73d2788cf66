//! What the spies forbid, for each tile and time.

use super::tile::{Tiling, colour};
use crate::{Patrol, Spy};

/// The steps into a tile that the spies forbid at one time: by direction, the cells that a spy is
/// leaving to meet her, and last the cells that a spy is on.
pub(super) type Dangers = [u64; 5];

/// Routes of 2, 4 and 8 moves all repeat after eight steps, and the rest after six. So eight
/// marks a spy are enough, where the whole period would take 24.
pub(super) struct Patrols {
    /// For each tile, eight times of the one cycle and then six of the other.
    tiles: Vec<[Dangers; 14]>,
}

impl Patrols {
    /// `her_colour` is the colour that the lady is on at even times.
    pub fn new(spies: &[Spy], tiling: Tiling, her_colour: usize) -> Self {
        const SLOTS: [[usize; 8]; 2] = [[1, 2, 3, 4, 5, 6, 7, 0], [9, 10, 11, 12, 13, 8, 9, 10]];
        let mut tiles = vec![[[0; 5]; 14]; tiling.count];
        for spy in spies.iter().filter(|spy| spy.patrol != Patrol::default()) {
            // A spy on her colour can only land on her, and one on the other only swap with her.
            let lands = colour(spy.home) == her_colour;
            let slots = &SLOTS[usize::from(spy.patrol.moves().len() == 6)];
            let mut from = spy.home;
            for (direction, &slot) in spy.patrol.first_eight_moves().into_iter().zip(slots) {
                let to = from.step(direction);
                let (cell, danger) = std::hint::select_unpredictable(
                    lands,
                    (to, 4),
                    (from, direction.opposite() as usize),
                );
                let (tile, bit) = tiling.locate(cell);
                tiles[tile][slot][danger] |= bit;
                from = to;
            }
        }
        Self { tiles }
    }

    /// For a step that ends at `time`.
    #[inline]
    pub fn dangers(&self, tile: usize, time: usize) -> Dangers {
        let (eights, sixes) = (&self.tiles[tile][time % 8], &self.tiles[tile][8 + time % 6]);
        std::array::from_fn(|danger| eights[danger] | sixes[danger])
    }
}
