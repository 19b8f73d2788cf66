use podhradi_maze::Walls;
use podhradi_maze::marking::{Case, Mistake, cases};

use crate::board::maze;

#[test]
fn every_seed_gives_ten_cases_a_task_within_the_contests_rules() {
    for seed in 0..3 {
        let cases = cases(seed);
        let tasks: Vec<_> = cases.iter().map(Case::task).collect();
        assert_eq!(tasks, [1, 2, 3, 4].map(|task| [task; 10]).concat());
        for case in &cases {
            assert_eq!(case.maze().warnings().next(), None);
            let answer = case.best().map_or("none".to_owned(), ToString::to_string);
            assert_eq!(case.mark(&answer), Ok(()));
        }
        for last in cases.iter().skip(9).step_by(10) {
            assert_eq!((last.maze().width(), last.maze().height()), (80, 80));
        }
        let shut = cases.iter().filter(|case| case.best().is_none());
        assert_eq!(shut.map(Case::task).collect::<Vec<_>>(), [1, 1, 1, 3, 3, 4]);
    }
}

#[test]
fn any_best_path_passes_however_it_is_spaced() {
    let case = Case::new(maze(&["&.", ".#"]), Walls::Solid);
    for answer in [">v", "v>", " > V\r\n"] {
        assert_eq!(case.mark(answer), Ok(()));
    }
    assert_eq!(
        Case::new(maze(&["&X#"]), Walls::Solid).mark("None\n"),
        Ok(())
    );
}

#[test]
fn a_mistake_names_its_step_and_its_rule() {
    let case = Case::new(maze(&[".&.#", "XX@^vv^X", "XX.X"]), Walls::Solid);
    let mistake = |answer| case.mark(answer).unwrap_err();
    let (step, column, row) = (1, 3, 1);
    assert_eq!(mistake(">>"), Mistake::MeetsSpy { step, column, row });
    assert_eq!(mistake("^"), Mistake::LeavesBoard { step });
    assert_eq!(
        mistake("v"),
        Mistake::HitsWall {
            step,
            column: 2,
            row: 2
        }
    );
    assert_eq!(
        mistake("<"),
        Mistake::EndsElsewhere {
            step,
            column: 1,
            row
        }
    );
    assert_eq!(
        mistake("<.>"),
        Mistake::NotAMove {
            step: 2,
            symbol: '.'
        }
    );
    assert_eq!(mistake("none"), Mistake::MissesPath { best: 4 });
    assert_eq!(mistake(" \n"), Mistake::Empty);
    assert_eq!(
        mistake("<><><>>>"),
        Mistake::TooLong {
            step: 3,
            found: 8,
            best: 4
        }
    );

    let oncoming = Case::new(maze(&["&@<>#"]), Walls::Solid).mark(">>");
    assert_eq!(
        oncoming,
        Err(Mistake::SwapsWithSpy {
            step,
            column: 2,
            row
        })
    );
    let shortcut = Case::new(maze(&["&X#", "..."]), Walls::Passable).mark(">>");
    assert_eq!(
        shortcut,
        Err(Mistake::TooManyWalls {
            step,
            found: 1,
            best: 0
        })
    );
}

#[test]
fn a_long_answer_is_counted_to_its_end() {
    let case = Case::new(maze(&["&.#"]), Walls::Solid);
    let (step, found, best) = (2, 100_002, 2);
    assert_eq!(
        case.mark(&("><".repeat(50_000) + ">>")),
        Err(Mistake::TooLong { step, found, best })
    );
    let (step, found) = (3, 4);
    assert_eq!(
        case.mark(">><>"),
        Err(Mistake::TooLong { step, found, best })
    );
}

#[test]
fn no_answer_makes_the_marker_panic() {
    let mut chance = podhradi_game::Chance::new(5);
    let symbols = ['<', '>', '^', 'v', '>', 'v', ' ', 'ř'];
    for seed in 0..2000 {
        let case = Case::new(crate::board::random_maze(seed, 3), Walls::Passable);
        let answer: String = (0..chance.below(7))
            .map(|_| symbols[chance.below(8)])
            .collect();
        let steps = answer.replace(' ', "").chars().count();
        match case.mark(&answer) {
            Ok(()) => assert_eq!(case.best().map(|best| best.steps()), Some(steps)),
            Err(mistake) => assert!(mistake.step() <= Some(steps), "{mistake}"),
        }
    }
}
