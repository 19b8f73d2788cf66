//! Mazes for tests.

use podhradi_game::Chance;
use podhradi_maze::{Direction, MAX_SIDE, Maze, Patrol, Walls, check_path, solve};

pub fn maze(rows: &[impl AsRef<str>]) -> Maze {
    let rows: Vec<&str> = rows.iter().map(AsRef::as_ref).collect();
    let width = rows[0].matches(['.', 'X', '&', '#', '@']).count();
    let text = format!("{width} {}\n{}", rows.len(), rows.join("\n"));
    Maze::read(text.as_bytes(), MAX_SIDE).unwrap()
}

pub fn without_spies(maze: &Maze) -> Maze {
    let text = maze
        .to_string()
        .replace(['<', '>', '^', 'v'], "")
        .replace('@', ".");
    Maze::read(text.as_bytes(), MAX_SIDE).unwrap()
}

pub fn moves(text: &str) -> Vec<Direction> {
    text.chars().filter_map(Direction::from_symbol).collect()
}

/// The walls and steps of the solver's path, once the checker has passed it.
pub fn cost(maze: &Maze, walls: Walls) -> Option<(usize, usize)> {
    let path = solve(maze, walls)?;
    assert_eq!(
        check_path(maze, walls, path.moves()).as_ref(),
        Ok(&path),
        "{maze}"
    );
    Some((path.walls(), path.steps()))
}

/// Any maze up to `side` cells a side, with routes that heed neither walls nor the edge.
pub fn random_maze(seed: u64, side: usize) -> Maze {
    let mut chance = Chance::new(seed);
    let (width, height) = (2 + chance.below(side - 1), 1 + chance.below(side));
    let (walls, spies) = (0.6 * chance.fraction(), 0.5 * chance.fraction().powi(2));
    let longest = 1 + chance.below(Patrol::MAX_MOVES);
    let mut cells = vec!["&".to_owned(), "#".to_owned()];
    cells.resize_with(width * height, || {
        if chance.fraction() < spies {
            let length = chance.below(longest + 1);
            let route: String = (0..length)
                .map(|_| Direction::ALL[chance.below(4)].symbol())
                .collect();
            format!("@{}", Patrol::closing(&route).unwrap_or_default())
        } else if chance.fraction() < walls {
            "X".to_owned()
        } else {
            ".".to_owned()
        }
    });
    chance.shuffle(&mut cells);
    maze(&cells.chunks(width).map(<[_]>::concat).collect::<Vec<_>>())
}
