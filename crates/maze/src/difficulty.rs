//! How hard a maze is for a person.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BinaryHeap, HashMap};

use crate::{Cell, Direction, Maze, Verdict, Walls, judge};

/// How much a newcomer likes a step, beside a plain one.
const NEARER: f64 = 3.0;
const INTO_A_WALL: f64 = 1.0 / 4.0;
const TURNING_BACK: f64 = 1.0 / 8.0;

/// The best ways to one cell at one time of the patrols' period.
struct Arrival {
    /// Walls and steps.
    cost: (usize, usize),
    /// Their chance in bits, by the last move. It would soon be too small for a plain number.
    surprise: [f64; 4],
}

/// The surprise, in bits, if a newcomer walked a best path at the first try, or `None` if there is
/// no path. One more bit halves that chance.
///
/// The newcomer sees walls and spies who stand still, but foresees no patrol. She likes a step
/// towards the television 3 times as much as another, one into a wall a quarter as much, and
/// turning back an eighth as much. So forks, detours, pacing and narrow escapes count, while a long
/// corridor and a wide choice of best paths count for little.
///
/// ```
/// use podhradi_maze::{Example, difficulty};
///
/// let bits = |id| Example::find(id).and_then(|one| difficulty(&one.maze(), one.walls()));
/// assert!(bits("garden-gate") < Some(1.0) && bits("ballroom") > Some(100.0));
/// ```
pub fn difficulty(maze: &Maze, walls: Walls) -> Option<f64> {
    let period = maze.period();
    let start = Arrival {
        cost: (0, 0),
        surprise: [0.0, f64::INFINITY, f64::INFINITY, f64::INFINITY],
    };
    let mut arrivals = HashMap::from([((maze.lady, 0), start)]);
    let mut queue = BinaryHeap::from([Reverse(((0, 0), maze.lady.x, maze.lady.y))]);
    while let Some(Reverse((cost @ (passed, time), x, y))) = queue.pop() {
        let from = Cell::new(x, y);
        let Arrival {
            cost: least,
            surprise,
        } = arrivals[&(from, time % period)];
        if cost != least {
            continue;
        }
        if from == maze.television {
            return Some(either(surprise));
        }
        let likings = Direction::ALL.map(|way| liking(maze, walls, from, way));
        for way in Direction::ALL {
            if judge(maze, walls, from, time, way) != Verdict::Legal {
                continue;
            }
            let surprise = either(Direction::ALL.map(|last| {
                let mut likings = likings;
                if time > 0 {
                    likings[last.opposite() as usize] *= TURNING_BACK;
                }
                surprise[last as usize]
                    + (likings.iter().sum::<f64>() / likings[way as usize]).log2()
            }));
            let to = from.step(way);
            let cost = (passed + usize::from(maze.is_wall(to)), time + 1);
            let mut arrival = Arrival {
                cost,
                surprise: [f64::INFINITY; 4],
            };
            arrival.surprise[way as usize] = surprise;
            match arrivals.entry((to, (time + 1) % period)) {
                Entry::Occupied(known) if known.get().cost < cost => {}
                Entry::Occupied(known) if known.get().cost == cost => {
                    known.into_mut().surprise[way as usize] = surprise;
                }
                place => {
                    place.insert_entry(arrival);
                    queue.push(Reverse((cost, to.x, to.y)));
                }
            }
        }
    }
    None
}

fn liking(maze: &Maze, walls: Walls, from: Cell, way: Direction) -> f64 {
    let to = from.step(way);
    let is_sleeper = (maze.spy_at(to)).is_some_and(|spy| spy.patrol.moves().len() == 0);
    let ground = match (maze.is_wall(to), walls) {
        _ if is_sleeper || !maze.contains(to) => 0.0,
        (true, Walls::Solid) => 0.0,
        (true, Walls::Passable) => INTO_A_WALL,
        (false, _) => 1.0,
    };
    let is_nearer = to.distance(maze.television) < from.distance(maze.television);
    ground * if is_nearer { NEARER } else { 1.0 }
}

/// The surprise of one of several things that exclude each other. At least one is possible.
fn either(surprises: [f64; 4]) -> f64 {
    let least = surprises.into_iter().fold(f64::INFINITY, f64::min);
    let shares = surprises.map(|surprise| (least - surprise).exp2());
    least - shares.iter().sum::<f64>().log2()
}
