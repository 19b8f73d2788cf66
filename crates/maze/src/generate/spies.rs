//! The spies of a generated maze.

use podhradi_game::Chance;

use crate::{Cell, Direction, Maze, Path, Patrol, Spy, Walls, solve};

/// The cells that may be searched while trying ambushes, which bounds the time for a large maze.
const SEARCH_BUDGET: usize = 4_000_000;

/// Posts up to `count` spies, each of whom catches the lady on the best path so far and yet leaves
/// her another. The first has to cost her steps. Returns the path that is left.
pub(crate) fn lay_ambushes(maze: &mut Maze, count: usize, chance: &mut Chance) -> Option<Path> {
    let mut path = solve(maze, Walls::Solid)?;
    let tries = (SEARCH_BUDGET / maze.walls.len()).clamp(12, 600);
    for attempt in 0..tries {
        if maze.spies.len() == count
            || (attempt * maze.walls.len() > SEARCH_BUDGET && !maze.spies.is_empty())
        {
            break;
        }
        // All shortest paths come together at the end, so a first ambush there seldom fails.
        let time = if maze.spies.is_empty() && attempt >= tries / 4 {
            path.steps().saturating_sub(1 + chance.below(2))
        } else {
            chance.below(path.steps())
        };
        let Some(spy) = ambush(maze, &path, time, chance) else {
            continue;
        };
        maze.post_spy(spy);
        match solve(maze, Walls::Solid) {
            Some(detour) if maze.spies.len() > 1 || detour.steps() > path.steps() => path = detour,
            _ => maze.spies.retain(|&posted| posted != spy),
        }
    }
    (count == 0 || !maze.spies.is_empty()).then_some(path)
}

/// A spy who catches the lady on the step of `path` that begins at `time`.
fn ambush(maze: &Maze, path: &Path, time: usize, chance: &mut Chance) -> Option<Spy> {
    let from = path.cells().nth(time)?;
    let to = from.step(path.moves()[time]);
    (0..64).find_map(|_| {
        let centre = [from, to][chance.below(2)];
        let patrol = random_patrol(maze, centre, chance)?;
        let lead = chance.below(patrol.moves().len());
        let spy = Spy {
            home: patrol.position(centre, lead),
            patrol: patrol.advanced(lead),
        };
        let free = spy.home != maze.lady && maze.spy_at(spy.home).is_none();
        (free && spy.catches(from, to, time)).then_some(spy)
    })
}

/// Adds spies who never meet the lady on `path`, until there are `count` or no cell is left.
pub(crate) fn add_bystanders(maze: &mut Maze, count: usize, path: &Path, chance: &mut Chance) {
    let trail: Vec<Cell> = path.cells().collect();
    let mut visits: Vec<(usize, usize)> = trail
        .iter()
        .map(|&cell| maze.index(cell))
        .zip(0..)
        .skip(1)
        .collect();
    visits.sort_unstable();
    // Whether he lands on her or swaps with her, she ends that step on a cell of his round.
    let meets = |maze: &Maze, spy: Spy| {
        spy.round().chain([spy.home]).any(|cell| {
            let index = maze.index(cell);
            let here = visits[visits.partition_point(|&(at, _)| at < index)..].iter();
            here.take_while(|&&(at, _)| at == index)
                .any(|&(_, time)| spy.catches(trail[time - 1], cell, time - 1))
        })
    };
    let vacant =
        |&cell: &Cell| cell != maze.lady && cell != maze.television && maze.spy_at(cell).is_none();
    let mut homes: Vec<Cell> = maze.cells().filter(vacant).collect();
    chance.shuffle(&mut homes);
    // Walls give way only when the floor is full.
    homes.sort_by_key(|&cell| maze.is_wall(cell));
    for home in homes {
        if maze.spies.len() == count {
            break;
        }
        let patrols = (0..24).filter_map(|_| random_patrol(maze, home, chance));
        let mut spies = patrols
            .chain([Patrol::default()])
            .map(|patrol| Spy { home, patrol });
        if let Some(spy) = spies.find(|&spy| !meets(maze, spy)) {
            maze.set_wall(home, false);
            maze.spies.push(spy);
        }
    }
    maze.spies
        .sort_unstable_by_key(|spy| spy.home.reading_order());
}

/// A route from `home` that keeps to the floor, and turns back only where it must.
fn random_patrol(maze: &Maze, home: Cell, chance: &mut Chance) -> Option<Patrol> {
    let length = [2, 4, 4, 6, 6, 8, 8, 8][chance.below(8)];
    let (mut patrol, mut cell) = (Patrol::default(), home);
    for left in (0..length).rev() {
        let mut ways = Direction::ALL;
        chance.shuffle(&mut ways);
        let back = patrol.moves().last().map(Direction::opposite);
        let possible = ways.into_iter().filter(|&way| {
            let to = cell.step(way);
            let floor = to == home || (maze.contains(to) && !maze.is_wall(to));
            floor && to != maze.television && to.distance(home) <= left
        });
        let way = possible.min_by_key(|&way| Some(way) == back)?;
        (patrol, cell) = (patrol.then(way), cell.step(way));
    }
    Some(patrol)
}
