//! A plain solver with one fault at a time, by which a maze is known to catch that fault.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Trap;
use crate::{Cell, Direction, Maze, Walls};

const CYCLE: usize = 24;
/// Dearer than any detour in a small maze.
const PRICELESS: usize = 1 << 20;
/// What a solver that prices walls is taken to ask. A cheaper price is caught too.
const WALL_PRICE: usize = 100;

/// The ways in which a solver departs from the rules.
#[derive(Clone, Copy)]
struct Flaw {
    trap: Trap,
    /// It also puts the spies back after eight steps, and does not only forget the time.
    resets_spies: bool,
}

/// Whether every solver with this fault answers wrongly, however it breaks ties: it finds a cost
/// other than `best`, so its path is either illegal or no best one.
pub(super) fn is_caught(
    maze: &Maze,
    walls: Walls,
    best: Option<(usize, usize)>,
    trap: Trap,
) -> bool {
    let differs = |resets_spies| search(maze, walls, Flaw { trap, resets_spies }).0 != best;
    differs(false) && (trap != Trap::PeriodOfEight || differs(true))
}

/// How many states a right solver looks at, if it keeps the time modulo 24 in each.
pub(super) fn states_searched(maze: &Maze, walls: Walls) -> usize {
    let (trap, resets_spies) = (Trap::Slow, false);
    search(maze, walls, Flaw { trap, resets_spies }).1
}

/// The walls and steps of the path that it finds, and how many states it has looked at.
fn search(maze: &Maze, walls: Walls, flaw: Flaw) -> (Option<(usize, usize)>, usize) {
    let has = |trap| flaw.trap == trap;
    let (period, price) = match flaw.trap {
        Trap::NoTime => (1, PRICELESS),
        Trap::PeriodOfEight => (8, PRICELESS),
        Trap::Slow => (CYCLE, PRICELESS),
        Trap::StepsFirst => (maze.period(), 0),
        Trap::PricesWalls => (maze.period(), WALL_PRICE),
        _ => (maze.period(), PRICELESS),
    };
    let cycle = if flaw.resets_spies { 8 } else { CYCLE };
    let spies_at = |time| maze.spies.iter().map(move |spy| spy.position(time));
    let spy_moves: Vec<Vec<_>> = (0..cycle)
        .map(|time| spies_at(time).zip(spies_at((time + 1) % cycle)).collect())
        .collect();
    let mut done = vec![false; maze.walls.len() * period];
    let mut states = 0;
    let mut queue = BinaryHeap::from([Reverse((0, 0, 0, maze.lady.x, maze.lady.y))]);
    while let Some(Reverse((paid, passed, steps, x, y))) = queue.pop() {
        let from = Cell::new(x, y);
        if from == maze.television {
            return (Some((passed, steps)), states);
        }
        if std::mem::replace(&mut done[maze.index(from) * period + steps % period], true) {
            continue;
        }
        states += 1;
        let neighbours = Direction::ALL.map(|way| from.step(way));
        for mut to in neighbours
            .into_iter()
            .chain(has(Trap::Waits).then_some(from))
        {
            if has(Trap::WrapsRound) {
                // As a negative index does in Python.
                to.x += if to.x < 0 { maze.width as i32 } else { 0 };
                to.y += if to.y < 0 { maze.height as i32 } else { 0 };
            }
            let catches = |&(was, is): &(Cell, Cell)| match flaw.trap {
                Trap::IgnoresSpies => false,
                Trap::IgnoresSwaps => is == to,
                Trap::Timid => is == to || was == to,
                _ => is == to || (was, is) == (to, from),
            };
            let wall = maze.is_wall(to);
            let is_solid = walls == Walls::Solid || has(Trap::NeverPasses);
            if !maze.contains(to)
                || (wall && is_solid)
                || spy_moves[steps % cycle].iter().any(catches)
            {
                continue;
            }
            let is_free = !wall || (has(Trap::ThickWallOnce) && maze.is_wall(from));
            let paid = paid + 1 + if is_free { 0 } else { price };
            queue.push(Reverse((
                paid,
                passed + usize::from(wall),
                steps + 1,
                to.x,
                to.y,
            )));
        }
    }
    (None, states)
}
