//! The search itself.
//!
//! It goes in rounds, one for each number of walls passed. A round advances its front one step
//! at a time and leaves behind whoever enters a wall; those are the seeds of the next round, each
//! at her own time. So states are reached in the order of (walls, steps) with no priority queue.

use std::mem;

use super::board::{Board, Moment};
use super::tile::{Spread, colour};
use crate::{Cell, Direction, Maze, Path, Walls};

/// Cells of one tile from which a round goes on at a given time.
#[derive(Clone, Copy)]
struct Seed {
    /// There are fewer than 2²⁶ states, so any time fits.
    time: u32,
    tile: u32,
    cells: u64,
}

/// The cells that she can be on at one time.
struct Front {
    /// By tile.
    cells: Vec<u64>,
    /// The first `count` are the tiles that have any.
    tiles: Vec<u32>,
    count: usize,
}

impl Front {
    fn new(tiles: usize) -> Self {
        Self {
            cells: vec![0; tiles],
            tiles: vec![0; tiles],
            count: 0,
        }
    }
}

/// One step in the making: the tables at the time when it ends, and the front that it builds.
struct Step<'a> {
    /// A tile's is at `tile * period`.
    moments: &'a mut [Moment],
    period: usize,
    stride: usize,
    colour: usize,
    cells: &'a mut [u64],
    tiles: &'a mut [u32],
    count: usize,
}

impl Step<'_> {
    #[inline(always)]
    fn leave(&mut self, tile: usize, cells: u64) {
        let Spread {
            inside,
            across: [left, right, up, down],
        } = Spread::of(cells, self.colour);
        self.enter(tile, inside);
        if left != 0 {
            self.enter(tile - 1, [left, 0, 0, 0]);
        }
        if right != 0 {
            self.enter(tile + 1, [0, right, 0, 0]);
        }
        if up != 0 {
            self.enter(tile - self.stride, [0, 0, up, 0]);
        }
        if down != 0 {
            self.enter(tile + self.stride, [0, 0, 0, down]);
        }
    }

    #[inline(always)]
    fn enter(&mut self, tile: usize, by_direction: [u64; 4]) {
        let moment = &mut self.moments[tile * self.period];
        let [left, right, up, down] =
            std::array::from_fn(|way| by_direction[way] & moment.safe[way] & moment.free);
        let new = left | right | up | down;
        moment.free ^= new;
        moment.entered[0] |= down | (right & !up);
        moment.entered[1] |= down | up;
        // Always written and only sometimes counted, since a branch here could not be predicted.
        self.tiles[self.count] = tile as u32;
        self.count += usize::from((self.cells[tile] == 0) & (new != 0));
        self.cells[tile] |= new;
    }
}

pub(super) struct Search {
    board: Board,
    start: Cell,
    start_time: usize,
    her_colour: usize,
}

impl Search {
    pub fn new(maze: &Maze, walls: Walls, start: Cell, time: usize) -> Self {
        let her_colour = colour(start) ^ (time % 2);
        let board = Board::new(maze, walls, her_colour);
        let start_time = time % board.period;
        Self {
            board,
            start,
            start_time,
            her_colour,
        }
    }

    pub fn path_to(mut self, goal: Cell) -> Option<Path> {
        let (tile, bit) = self.board.tiling.locate(goal);
        let mut bits = [0; 2];
        bits[colour(goal)] = bit;
        let (walls, time) = if goal == self.start {
            (0, self.start_time)
        } else {
            self.run(|at, colour, cells| (at == tile) & (cells & bits[colour] != 0))?
        };
        Some(Path {
            start: self.start,
            moves: self.retrace(goal, time),
            walls,
        })
    }

    /// Searches to the end, and then tells of any cell whether it was reached.
    pub fn explore(mut self) -> impl Fn(Cell) -> bool {
        let (tiling, start) = (self.board.tiling, self.start);
        let mut reached = vec![[0; 2]; tiling.count];
        self.run(|tile, colour, cells| {
            reached[tile][colour] |= cells;
            false
        });
        move |cell| {
            let (tile, bit) = tiling.locate(cell);
            cell == start || reached[tile][colour(cell)] & bit != 0
        }
    }

    /// Shows `is_goal` each tile, colour and cells reached, cheapest first, until it says yes.
    /// Returns the walls passed and the time.
    fn run(
        &mut self,
        mut is_goal: impl FnMut(usize, usize, u64) -> bool,
    ) -> Option<(usize, usize)> {
        let Board {
            tiling,
            period,
            ref ground,
            ref mut moments,
        } = self.board;
        let (tile, cells) = tiling.locate(self.start);
        let mut seeds = vec![Seed {
            time: self.start_time as u32,
            tile: tile as u32,
            cells,
        }];
        let mut in_walls = Vec::new();
        let [mut front, mut coming] = [(); 2].map(|()| Front::new(tiling.count));
        let (mut front, mut coming) = (&mut front, &mut coming);
        let mut walls = 0;
        while !seeds.is_empty() {
            let mut waiting = seeds.iter().peekable();
            while let Some(first) = waiting.peek() {
                let mut time = first.time as usize;
                let mut phase = time % period;
                loop {
                    phase = if phase + 1 == period { 0 } else { phase + 1 };
                    let colour = (self.her_colour + time) % 2;
                    let mut step = Step {
                        moments: &mut moments[phase..],
                        period,
                        stride: tiling.stride,
                        colour,
                        cells: &mut coming.cells,
                        tiles: &mut coming.tiles,
                        count: 0,
                    };
                    while let Some(seed) = waiting.next_if(|seed| seed.time as usize == time) {
                        step.leave(seed.tile as usize, seed.cells);
                    }
                    for &tile in &front.tiles[..front.count] {
                        let here = mem::take(&mut front.cells[tile as usize]);
                        if is_goal(tile as usize, colour, here) {
                            return Some((walls, time));
                        }
                        let cells = here & ground[tile as usize][colour].walls;
                        if cells != 0 {
                            in_walls.push(Seed {
                                time: time as u32,
                                tile,
                                cells,
                            });
                        }
                        step.leave(tile as usize, here ^ cells);
                    }
                    coming.count = step.count;
                    mem::swap(&mut front, &mut coming);
                    time += 1;
                    if front.count == 0 {
                        break;
                    }
                }
            }
            seeds.clear();
            mem::swap(&mut seeds, &mut in_walls);
            walls += 1;
        }
        None
    }

    fn retrace(&self, goal: Cell, time: usize) -> Vec<Direction> {
        let Board {
            tiling,
            period,
            ref moments,
            ..
        } = self.board;
        let mut moves = vec![Direction::Left; time - self.start_time];
        let (mut cell, mut phase) = (goal, time % period);
        for direction in moves.iter_mut().rev() {
            let (tile, bit) = tiling.locate(cell);
            let entered = moments[tile * period + phase].entered;
            let [low, high] = entered.map(|plane| usize::from(plane & bit != 0));
            *direction = Direction::ALL[2 * high + low];
            cell = cell.step(direction.opposite());
            phase = phase.checked_sub(1).unwrap_or(period - 1);
        }
        moves
    }
}
