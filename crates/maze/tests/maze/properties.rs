use podhradi_maze::marking::Case;
use podhradi_maze::{
    Cell, Edit, MAX_SIDE, Maze, MazeFile, Walls, check_path, reachable, solve_from,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::board::{cost, moves, random_maze};
use crate::reference;

fn mazes(side: usize) -> impl Strategy<Value = Maze> {
    any::<u64>().prop_map(move |seed| random_maze(seed, side))
}

fn rules() -> impl Strategy<Value = Walls> {
    select(&[Walls::Solid, Walls::Passable][..])
}

fn cells() -> impl Strategy<Value = Cell> {
    let coordinate = || prop_oneof![20 => -1..7, 1 => Just(i32::MIN), 1 => Just(i32::MAX)];
    (coordinate(), coordinate()).prop_map(|(x, y)| Cell::new(x, y))
}

fn edits() -> impl Strategy<Value = Edit> {
    let routes = select(&["", "><", "v>^<", ">", "?"][..]).prop_map(String::from);
    let parts = (
        cells(),
        cells(),
        any::<[bool; 2]>(),
        routes,
        0..7usize,
        0..7usize,
    );
    parts.prop_flat_map(|(from, to, [wall, filled], route, width, height)| {
        select(vec![
            Edit::New { width, height },
            Edit::Resize { width, height },
            Edit::Stroke {
                points: vec![from, to, from],
                wall,
            },
            Edit::Line { from, to, wall },
            Edit::Rectangle {
                from,
                to,
                filled,
                wall,
            },
            Edit::Fill { at: to, wall },
            Edit::MoveLady { to },
            Edit::MoveTelevision { to },
            Edit::AddSpy {
                at: to,
                route: route.clone(),
            },
            Edit::DeleteSpy { at: to },
            Edit::MoveSpy { from, to },
            Edit::SetRoute { at: to, route },
        ])
    })
}

/// Whatever is read can be written and read again, and whatever is refused has a real place.
fn assert_read_soundly(bytes: &[u8]) {
    match MazeFile::read(bytes, MAX_SIDE) {
        Ok(file) => {
            assert_round_trip(file.maze());
            assert!(
                file.maze()
                    .warnings()
                    .all(|warning| file.place(&warning).is_some())
            );
        }
        Err(error) => {
            let place = error.place;
            assert!(place.line >= 1 && place.column >= 1);
            assert!(place.column + place.length <= place.text.chars().count() + 1);
        }
    }
}

fn assert_round_trip(maze: &Maze) {
    assert_eq!(
        Maze::read(maze.to_string().as_bytes(), MAX_SIDE).as_ref(),
        Ok(maze)
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(2012),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn written_maze_reads_back_the_same(maze in mazes(20)) {
        assert_round_trip(&maze);
    }

    #[test]
    fn reader_never_panics_on_any_bytes(bytes in vec(any::<u8>(), 0..200)) {
        assert_read_soundly(&bytes);
    }

    #[test]
    fn reader_never_panics_on_a_damaged_maze(
        maze in mazes(5),
        damage in vec((any::<Index>(), 0..3usize, select(&b"0129 \t\r\n.Xx&#@<>^vV\0\xc4\x8d\xff"[..])), 1..6),
    ) {
        let mut bytes = maze.to_string().into_bytes();
        for (place, cut, byte) in damage {
            let start = place.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + cut), [byte]);
            assert_read_soundly(&bytes);
        }
    }

    #[test]
    fn solver_equals_the_reference_and_its_path_passes_the_checker(maze in mazes(36), walls in rules()) {
        let costs = reference::costs(&maze, walls, maze.lady(), 0);
        prop_assert_eq!(cost(&maze, walls), costs.get(&maze.television()).copied(), "{}", maze);
        let cells: Vec<Cell> = maze.cells().filter(|cell| costs.contains_key(cell)).collect();
        prop_assert_eq!(reachable(&maze, walls), cells, "{}", maze);
    }

    #[test]
    fn hint_equals_the_reference(maze in mazes(12), walls in rules(), nth: Index, time in 0..100usize) {
        let start = *nth.get(&maze.cells().collect::<Vec<_>>());
        let hint = solve_from(&maze, walls, start, time).map(|path| (path.walls(), path.steps()));
        let costs = reference::costs(&maze, walls, start, time);
        prop_assert_eq!(hint, costs.get(&maze.television()).copied(), "{}", maze);
    }

    #[test]
    fn marker_passes_a_damaged_answer_only_if_it_is_a_best_path(
        maze in mazes(8),
        walls in rules(),
        damage in vec((any::<Index>(), 0..3usize, select(&["", "<", ">", "^", "v", "<>", "^v", " "][..])), 1..4),
    ) {
        let (case, best) = (Case::new(maze.clone(), walls), cost(&maze, walls));
        let mut answer = case.best().map(ToString::to_string).unwrap_or_default();
        for (place, cut, new) in damage {
            let start = place.index(answer.len() + 1);
            answer.replace_range(start..answer.len().min(start + cut), new);
            let path = check_path(&maze, walls, &moves(&answer));
            let is_best = path.is_ok_and(|path| Some((path.walls(), path.steps())) == best);
            prop_assert_eq!(case.mark(&answer).is_ok(), is_best, "{}{}", maze, answer);
        }
    }

    #[test]
    fn no_edit_makes_a_maze_that_a_file_cannot_hold(mut maze in mazes(6), edits in vec(edits(), 20)) {
        for edit in edits {
            let sent = serde_json::to_string(&edit).unwrap();
            prop_assert_eq!(&serde_json::from_str::<Edit>(&sent).unwrap(), &edit);
            maze = maze.edited(&edit, MAX_SIDE).unwrap_or(maze);
            assert_round_trip(&maze);
        }
    }
}
