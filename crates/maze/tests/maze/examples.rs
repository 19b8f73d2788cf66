use podhradi_maze::{Example, Walls, difficulty, maze_of_the_day};

use crate::board::{cost, maze};

#[test]
fn no_example_has_a_warning() {
    for example in Example::JOURNEY {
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

#[test]
fn journey_holds_every_example_in_the_order_of_difficulty() {
    let bits = |example: &Example| difficulty(&example.maze(), example.walls()).unwrap();
    let bits: Vec<_> = Example::JOURNEY.iter().map(bits).collect();
    assert!(
        bits.is_sorted_by(|easier, harder| easier < harder),
        "{bits:.2?}"
    );
    assert!(bits.len() == 40 && bits[9] < 3.0, "{bits:.2?}");
    assert!(
        Example::ALL
            .iter()
            .all(|one| Example::JOURNEY.contains(one))
    );
}

#[test]
fn difficulty_counts_choices_and_not_steps() {
    let bits = |rows: &[&str]| difficulty(&maze(rows), Walls::Solid);
    assert_eq!(bits(&["&#"]), Some(0.0));
    // One way in four leads away from the television.
    assert!((bits(&[".&#"]).unwrap() - (4.0f64 / 3.0).log2()).abs() < 1e-9);
    // Either way is a best one, and then turning back is liked 1/8 beside 3.
    assert!((bits(&["&.", ".#"]).unwrap() - (25.0f64 / 24.0).log2()).abs() < 1e-9);
    assert!(bits(&["&........#"]) < bits(&[".&.#", "XX@^vv^X", "XX.X"]));
    assert_eq!(bits(&["&X#"]), None);
}

#[test]
fn each_day_has_a_maze_of_its_own_that_never_changes() {
    let year: Vec<_> = (20_454..20_454 + 365).map(maze_of_the_day).collect();
    assert!(year.iter().all(|maze| cost(maze, Walls::Solid).is_some()));
    let texts: std::collections::HashSet<_> = year.iter().map(ToString::to_string).collect();
    assert_eq!(texts.len(), year.len());
    // Monday, 5 January 2026.
    let monday = [
        "&....X.",
        "@^vvvv^^^X.X.X.",
        ".X...X.",
        ".X.XXX.",
        "...X...",
        ".XXX...",
        "...@>><<..#",
    ];
    assert_eq!(year[4], maze(&monday));
}
