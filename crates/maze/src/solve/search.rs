//! The search itself.
//!
//! It goes in rounds, one for each number of walls passed. A round advances its front one step
//! at a time and leaves behind whoever enters a wall; those are the seeds of the next round, each
//! at her own time. So states are reached in the order of (walls, steps) with no priority queue.

use std::mem;

use super::front::{Front, Step};
use super::grid::{Ground, SearchGrid, lay_ground};
use super::tile::{Tiling, colour};
use crate::{Cell, Direction, Maze, Path, Walls};

/// Cells of one tile from which a round goes on at a given time.
#[derive(Clone, Copy)]
struct Seed {
    /// There are fewer than 2²⁶ states, so any time fits.
    time: u32,
    tile: u32,
    cells: u64,
}

impl Seed {
    fn new(time: usize, tile: usize, cells: u64) -> Self {
        let (time, tile) = (time as u32, tile as u32);
        Self { time, tile, cells }
    }
}

pub(super) struct Search {
    /// By tile and colour.
    ground: Vec<[Ground; 2]>,
    grid: SearchGrid,
    start: Cell,
    start_time: usize,
    /// The colour that she is on at even times.
    her_colour: usize,
    /// The present front and the next. Both are empty between rounds.
    fronts: [Front; 2],
}

impl Search {
    pub fn new(maze: &Maze, walls: Walls, start: Cell, time: usize) -> Self {
        let (tiling, her_colour) = (Tiling::new(maze), colour(start) ^ (time % 2));
        let ground = lay_ground(maze, walls, tiling);
        let grid = SearchGrid::new(maze, tiling, &ground, her_colour);
        Self {
            start_time: time % grid.period,
            fronts: [(); 2].map(|()| Front::new(tiling.count)),
            ground,
            grid,
            start,
            her_colour,
        }
    }

    pub fn path_to(mut self, goal: Cell) -> Option<Path> {
        let (tile, bit) = self.grid.tiling.locate(goal);
        let mut by_colour = [0; 2];
        by_colour[colour(goal)] = bit;
        let (walls, time) = if goal == self.start {
            (0, self.start_time)
        } else {
            self.run(|front, colour| front.cells(tile) & by_colour[colour] != 0)?
        };
        Some(Path {
            start: self.start,
            moves: self.retrace(goal, time),
            walls,
        })
    }

    /// Searches to the end, and then tells of any cell whether it was reached.
    pub fn explore(mut self) -> impl Fn(Cell) -> bool {
        let (tiling, start) = (self.grid.tiling, self.start);
        let mut reached = vec![[0; 2]; tiling.count];
        self.run(|front, colour| {
            front
                .tiles()
                .for_each(|tile| reached[tile][colour] |= front.cells(tile));
            false
        });
        move |cell| {
            let (tile, bit) = tiling.locate(cell);
            cell == start || reached[tile][colour(cell)] & bit != 0
        }
    }

    /// Shows `arrived` each front and its colour, cheapest first, until it says yes. Returns the
    /// walls passed and the time.
    fn run(&mut self, mut arrived: impl FnMut(&Front, usize) -> bool) -> Option<(usize, usize)> {
        let (tile, cells) = self.grid.tiling.locate(self.start);
        let mut seeds = vec![Seed::new(self.start_time, tile, cells)];
        let mut in_walls = Vec::new();
        let mut walls = 0;
        while !seeds.is_empty() {
            if let Some(time) = self.round(&seeds, &mut in_walls, &mut arrived) {
                return Some((walls, time));
            }
            seeds.clear();
            mem::swap(&mut seeds, &mut in_walls);
            walls += 1;
        }
        None
    }

    /// `seeds` are in the order of time, and so is what it adds to `in_walls`.
    fn round(
        &mut self,
        seeds: &[Seed],
        in_walls: &mut Vec<Seed>,
        mut arrived: impl FnMut(&Front, usize) -> bool,
    ) -> Option<usize> {
        let (period, ground) = (self.grid.period, &self.ground[..]);
        let [mut front, mut coming] = self.fronts.each_mut();
        let mut seeds = seeds.iter().peekable();
        let (mut time, mut phase) = (0, 0);
        loop {
            if front.is_empty() {
                time = seeds.peek()?.time as usize;
                phase = time % period;
            }
            let colour = (self.her_colour + time) % 2;
            if arrived(front, colour) {
                return Some(time);
            }
            phase = if phase + 1 == period { 0 } else { phase + 1 };
            let mut step = Step::new(&mut self.grid, colour, phase, coming);
            while let Some(seed) = seeds.next_if(|seed| seed.time as usize == time) {
                step.leave(seed.tile as usize, seed.cells);
            }
            for (tile, cells) in front.drain() {
                let walled = cells & ground[tile][colour].walls;
                if walled != 0 {
                    in_walls.push(Seed::new(time, tile, walled));
                }
                step.leave(tile, cells ^ walled);
            }
            step.finish();
            mem::swap(&mut front, &mut coming);
            time += 1;
        }
    }

    fn retrace(&self, goal: Cell, time: usize) -> Vec<Direction> {
        let SearchGrid { tiling, period, .. } = self.grid;
        let mut moves = vec![Direction::Left; time - self.start_time];
        let (mut cell, mut phase) = (goal, time % period);
        for direction in moves.iter_mut().rev() {
            let (tile, bit) = tiling.locate(cell);
            let entered = self.grid.states[tile * period + phase].entered;
            let [low, high] = entered.map(|plane| usize::from(plane & bit != 0));
            *direction = Direction::from_bits(2 * high + low);
            cell = cell.step(direction.opposite());
            phase = phase.checked_sub(1).unwrap_or(period - 1);
        }
        moves
    }
}
