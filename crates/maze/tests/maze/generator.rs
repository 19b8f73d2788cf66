use podhradi_maze::Walls::Solid;
use podhradi_maze::{GenerateError, SizeError, generate};

use crate::board::{cost, maze, without_spies};

#[test]
fn generated_maze_is_solvable_and_its_spies_cost_steps() {
    let kinds = [
        (3, 3, 1),
        (5, 2, 2),
        (2, 9, 3),
        (5, 5, 11),
        (8, 6, 1),
        (21, 15, 12),
        (20, 20, 199),
    ];
    let small = kinds
        .into_iter()
        .flat_map(|kind| (0..8).map(move |seed| (kind, seed)));
    for ((width, height, spies), seed) in small.chain([((80, 80, 1), 0), ((80, 80, 1600), 0)]) {
        let maze = generate(width, height, spies, seed).unwrap_or_else(|error| {
            panic!("{width}×{height}, {spies} spies, seed {seed}: {error}")
        });
        assert_eq!(
            (maze.width(), maze.height(), maze.spies().len()),
            (width, height, spies)
        );
        assert!(
            cost(&maze, Solid) > cost(&without_spies(&maze), Solid),
            "{maze}"
        );
        assert_eq!(maze.warnings().next(), None, "{maze}");
    }
}

#[test]
fn maze_without_spies_is_solvable_at_every_size() {
    for (width, height) in (1..10).flat_map(|x| (1..10).map(move |y| (x, y))).skip(1) {
        let maze = generate(width, height, 0, 1).unwrap();
        assert!(cost(&maze, Solid).is_some(), "{maze}");
    }
}

#[test]
fn seed_decides_the_maze() {
    let first = maze(&[
        "&..X.....",
        "XX.X.XXXX",
        ".X.X.....",
        ".X.XXXXX.",
        ".@<>>><<@<<^v>>><@<<<>>>....#",
    ]);
    assert_eq!(generate(9, 5, 3, 1).unwrap(), first);
    assert_ne!(generate(9, 5, 3, 2).unwrap(), first);
}

#[test]
fn impossible_request_is_refused() {
    assert_eq!(generate(1, 1, 0, 0), Err(SizeError::TooSmall.into()));
    assert_eq!(
        generate(4, 4, 8, 0),
        Err(GenerateError::TooManySpies { most: 7 })
    );
    assert_eq!(generate(2, 2, 1, 0), Err(GenerateError::TooCramped));
    assert_eq!(generate(9, 1, 1, 0), Err(GenerateError::TooCramped));
}
