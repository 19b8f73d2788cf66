//! The `pathfinding` crate's searches on the solver's state graph: (cell, time in the period).

use pathfinding::prelude::{bfs, dijkstra};
use podhradi_maze::{Cell, Direction, Maze, Walls};

/// A cell's index above five bits of time, so that a state is hashed as one word.
type State = u32;

/// The graph as tables, so that finding a state's successors takes one look-up for each.
pub struct Graph {
    /// By cell and direction, a bit for each time at which she cannot arrive that way.
    barred: Vec<[u32; 4]>,
    is_wall: Vec<bool>,
    offsets: [i32; 4],
    period: u32,
    start: State,
    goal: u32,
}

impl Graph {
    pub fn new(maze: &Maze, walls: Walls) -> Self {
        // A barred frame spares the search all checks for the edge.
        let stride = maze.width() as i32 + 2;
        let index = |cell: Cell| ((cell.y + 1) * stride + cell.x + 1) as usize;
        let mut barred = vec![[u32::MAX; 4]; stride as usize * (maze.height() + 2)];
        let mut is_wall = vec![false; barred.len()];
        for cell in maze.cells() {
            is_wall[index(cell)] = maze.is_wall(cell);
            if walls == Walls::Passable || !maze.is_wall(cell) {
                barred[index(cell)] = [0; 4];
            }
        }
        for spy in maze.spies() {
            let (mut from, length) = (spy.home(), spy.patrol().moves().len());
            if length == 0 {
                barred[index(from)] = [u32::MAX; 4];
                continue;
            }
            let rounds = (0..32)
                .step_by(length)
                .fold(0u32, |bits, time| bits | 1 << time);
            for (nth, direction) in spy.patrol().moves().enumerate() {
                let (to, times) = (from.step(direction), rounds << ((nth + 1) % length));
                if maze.contains(to) {
                    barred[index(to)] = barred[index(to)].map(|bits| bits | times);
                }
                if maze.contains(from) {
                    barred[index(from)][direction as usize ^ 1] |= times;
                }
                from = to;
            }
        }
        let offset = |direction| Cell::new(0, 0).step(direction);
        Self {
            barred,
            is_wall,
            offsets: Direction::ALL
                .map(offset)
                .map(|Cell { x, y }| y * stride + x),
            period: maze.period() as u32,
            start: (index(maze.lady()) as u32) << 5,
            goal: index(maze.television()) as u32,
        }
    }

    fn successors(&self, state: State) -> impl Iterator<Item = State> + use<'_> {
        let next = (state & 31) + 1;
        let time = if next == self.period { 0 } else { next };
        (0..4).filter_map(move |way| {
            let cell = (state >> 5).wrapping_add_signed(self.offsets[way]);
            (self.barred[cell as usize][way] >> time & 1 == 0).then_some(cell << 5 | time)
        })
    }

    /// Walls and steps, where walls are solid.
    pub fn bfs(&self) -> Option<(usize, usize)> {
        let path = bfs(
            &self.start,
            |&state| self.successors(state),
            |state| state >> 5 == self.goal,
        );
        path.map(|path| (0, path.len() - 1))
    }

    /// Walls and steps. The pair is one number, with the walls in its upper half.
    pub fn dijkstra(&self) -> Option<(usize, usize)> {
        let priced = |state: State| {
            (
                state,
                1 + (u64::from(self.is_wall[state as usize >> 5]) << 32),
            )
        };
        let successors = |&state: &State| self.successors(state).map(priced);
        let path = dijkstra(&self.start, successors, |state| state >> 5 == self.goal);
        path.map(|(path, cost)| ((cost >> 32) as usize, path.len() - 1))
    }
}
