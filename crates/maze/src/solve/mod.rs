//! The solver: a breadth-first search over (cell, time in the patrols' period), on bitboards.

mod search;
mod tiles;

use search::Search;

use crate::{Cell, Maze, Path, Walls};

/// A best path from the lady to the television: the fewest walls, and then the fewest steps.
pub fn solve(maze: &Maze, walls: Walls) -> Option<Path> {
    solve_from(maze, walls, maze.lady, 0)
}

/// A best path for a lady who has got to `start` unseen after `time` steps. It has no move if she
/// is on the television, and a wall that she stands in is not counted.
pub fn solve_from(maze: &Maze, walls: Walls, start: Cell, time: usize) -> Option<Path> {
    if !maze.contains(start) {
        return None;
    }
    let mut search = Search::new(maze, walls, start, time);
    let arrival = search.run(Some(maze.television))?;
    Some(search.path_to(maze.television, arrival))
}

/// Every cell that the lady can get to unseen, row by row, her start included.
pub fn reachable(maze: &Maze, walls: Walls) -> Vec<Cell> {
    let mut search = Search::new(maze, walls, maze.lady, 0);
    search.run(None);
    let cells = maze.cells();
    cells.filter(|&cell| search.has_reached(cell)).collect()
}
