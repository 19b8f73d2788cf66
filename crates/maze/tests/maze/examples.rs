use podhradi_maze::{Example, Walls};

use crate::board::cost;

#[test]
fn no_example_has_a_warning() {
    for example in Example::ALL {
        assert_eq!(example.maze().warnings().next(), None, "{}", example.id());
    }
}

#[test]
fn examples_keep_their_best_scores() {
    let score = |example: &Example| {
        (
            example.id(),
            cost(&example.maze(), example.walls()).unwrap(),
        )
    };
    let scores = [
        ("first-steps", (0, 18)),
        ("marking-time", (0, 10)),
        ("walled-in", (2, 8)),
        ("night-watch", (0, 72)),
        ("secret-doors", (2, 26)),
        ("carousel", (0, 88)),
        ("cloister", (0, 139)),
        ("ballroom", (0, 134)),
        ("catacombs", (9, 348)),
        ("longest-night", (0, 7838)),
    ];
    assert_eq!(Example::ALL.iter().map(score).collect::<Vec<_>>(), scores);
}

#[test]
fn example_for_passable_walls_has_no_path_with_solid_ones() {
    for example in Example::ALL {
        let shut = cost(&example.maze(), Walls::Solid).is_none();
        assert_eq!(shut, example.walls() == Walls::Passable, "{}", example.id());
    }
}

#[test]
fn last_example_is_as_large_as_the_contest_allows() {
    let maze = Example::find("longest-night").unwrap().maze();
    assert_eq!(
        (maze.width(), maze.height(), maze.spies().len()),
        (80, 80, 1600)
    );
}
