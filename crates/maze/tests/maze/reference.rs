//! The plainest solver that could be right: Dijkstra, asking every spy about every step.

use std::collections::{BTreeSet, HashMap, HashSet};

use podhradi_maze::{Cell, Direction, Maze, Walls};

/// The least walls and steps to each cell that the lady can get to.
pub fn costs(maze: &Maze, walls: Walls, start: Cell, time: usize) -> HashMap<Cell, (usize, usize)> {
    let spies_at = |time| maze.spies().iter().map(move |spy| spy.position(time));
    let spy_moves: Vec<Vec<(Cell, Cell)>> = (0..24)
        .map(|time| spies_at(time).zip(spies_at(time + 1)).collect())
        .collect();
    let mut best = HashMap::new();
    let mut done = HashSet::new();
    let mut queue = BTreeSet::from([(0, 0, start.x, start.y)]);
    while let Some((passed, steps, x, y)) = queue.pop_first() {
        let (from, phase) = (Cell::new(x, y), (time + steps) % 24);
        if !done.insert((from, phase)) {
            continue;
        }
        best.entry(from).or_insert((passed, steps));
        for to in Direction::ALL.map(|direction| from.step(direction)) {
            let catches = |&(was, is): &(Cell, Cell)| is == to || (was, is) == (to, from);
            let wall = maze.is_wall(to);
            let open = maze.contains(to) && (walls == Walls::Passable || !wall);
            if open && !spy_moves[phase].iter().any(catches) {
                queue.insert((passed + usize::from(wall), steps + 1, to.x, to.y));
            }
        }
    }
    best
}
