use std::mem;

use super::tiles::Tiles;
use crate::{Cell, Direction, Maze, Path, Walls};

const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
const RIGHT_COLUMN: u64 = LEFT_COLUMN << 7;

/// Cells of one tile from which the search goes on at a given time.
#[derive(Clone, Copy)]
struct Seed {
    time: u32,
    tile: u32,
    cells: u64,
}

pub(super) struct Search<'a> {
    maze: &'a Maze,
    board: Tiles,
    start: Cell,
    start_time: usize,
    /// The tiles with a front at the coming time.
    coming: Vec<u32>,
}

impl<'a> Search<'a> {
    pub fn new(maze: &'a Maze, walls: Walls, start: Cell, time: usize) -> Self {
        let colour = ((start.x + start.y) as usize + time % 2) % 2;
        let board = Tiles::new(maze, walls, colour);
        Self {
            maze,
            start,
            start_time: time % board.period,
            board,
            coming: Vec::new(),
        }
    }

    /// The time at which she gets to `goal`.
    pub fn run(&mut self, goal: Option<Cell>) -> Option<usize> {
        let (goal_tile, goal_bit) = goal.map_or((0, 0), |goal| self.board.locate(goal));
        let (tile, cells) = self.board.locate(self.start);
        if goal == Some(self.start) {
            return Some(self.start_time);
        }
        self.board.tiles[tile].reached = cells;
        let mut seeds = vec![Seed {
            time: self.start_time as u32,
            tile: tile as u32,
            cells,
        }];
        let mut in_walls = Vec::new();
        let mut current = Vec::new();
        while !seeds.is_empty() {
            let mut waiting = seeds.iter().peekable();
            while let Some(first) = waiting.peek() {
                let mut time = first.time as usize;
                let mut next = (time + 1) % self.board.period;
                loop {
                    while let Some(seed) = waiting.next_if(|seed| seed.time as usize == time) {
                        self.spread(seed.tile as usize, seed.cells, next);
                    }
                    for &tile in &current {
                        let here = &mut self.board.tiles[tile as usize];
                        let front = mem::take(&mut here.front[time % 2]);
                        here.reached |= front;
                        let (cells, floor) = (front & here.walls, front & !here.walls);
                        if cells != 0 {
                            in_walls.push(Seed {
                                time: time as u32,
                                tile,
                                cells,
                            });
                        }
                        self.spread(tile as usize, floor, next);
                    }
                    time += 1;
                    if self.board.tiles[goal_tile].front[time % 2] & goal_bit != 0 {
                        return Some(time);
                    }
                    next = if next + 1 == self.board.period {
                        0
                    } else {
                        next + 1
                    };
                    current.clear();
                    mem::swap(&mut current, &mut self.coming);
                    if current.is_empty() {
                        break;
                    }
                }
            }
            seeds.clear();
            mem::swap(&mut seeds, &mut in_walls);
        }
        None
    }

    #[inline(always)]
    fn spread(&mut self, tile: usize, cells: u64, time: usize) {
        let stride = self.board.stride;
        let inside = [
            (cells & !LEFT_COLUMN) >> 1,
            (cells & !RIGHT_COLUMN) << 1,
            cells >> 8,
            cells << 8,
        ];
        self.enter(tile, inside, time);
        if cells & LEFT_COLUMN != 0 {
            self.enter(tile - 1, [(cells & LEFT_COLUMN) << 7, 0, 0, 0], time);
        }
        if cells & RIGHT_COLUMN != 0 {
            self.enter(tile + 1, [0, (cells & RIGHT_COLUMN) >> 7, 0, 0], time);
        }
        if cells << 56 != 0 {
            self.enter(tile - stride, [0, 0, cells << 56, 0], time);
        }
        if cells >> 56 != 0 {
            self.enter(tile + stride, [0, 0, 0, cells >> 56], time);
        }
    }

    #[inline(always)]
    fn enter(&mut self, tile: usize, by_direction: [u64; 4], time: usize) {
        let index = self.board.phase_index(tile, time);
        let phase = &mut self.board.phases[index];
        let here = &mut self.board.tiles[tile];
        let free = here.open & !phase.closed;
        let [left, right, up, down] =
            [0, 1, 2, 3].map(|way| by_direction[way] & !phase.oncoming[way] & free);
        let new = left | right | up | down;
        if new != 0 {
            phase.closed |= new;
            phase.entered[0] |= down | (right & !up);
            phase.entered[1] |= down | up;
            if here.front[time % 2] == 0 {
                self.coming.push(tile as u32);
            }
            here.front[time % 2] |= new;
        }
    }

    pub fn has_reached(&self, cell: Cell) -> bool {
        let (tile, bit) = self.board.locate(cell);
        self.board.tiles[tile].reached & bit != 0
    }

    pub fn path_to(&self, goal: Cell, arrival: usize) -> Path {
        let mut moves = vec![Direction::Left; arrival - self.start_time];
        let (mut cell, mut time, mut walls) = (goal, arrival % self.board.period, 0);
        for slot in moves.iter_mut().rev() {
            let (tile, bit) = self.board.locate(cell);
            let entered = self.board.phases[self.board.phase_index(tile, time)].entered;
            let [low, high] = entered.map(|plane| usize::from(plane & bit != 0));
            *slot = Direction::ALL[2 * high + low];
            walls += usize::from(self.maze.is_wall(cell));
            cell = cell.step(slot.opposite());
            time = time.checked_sub(1).unwrap_or(self.board.period - 1);
        }
        Path {
            start: self.start,
            moves,
            walls,
        }
    }
}
