//! Every fault that the library can report has its own words in both languages.

use std::collections::BTreeSet;
use std::fmt::Display;

use podhradi_maze::{EditError, GenerateError, Maze};
use podhradi_model::Language::{Czech, English};
use podhradi_model::maze::PAGE_MAZE_SIDE;
use serde::Serialize;

use crate::language::LanguageExt;

fn assert_explained<T: Serialize + Display>(prefix: &str, causes: &[T]) {
    let texts: BTreeSet<_> = (causes.iter())
        .flat_map(|cause| [English, Czech].map(|language| language.explain(prefix, cause)))
        .collect();
    assert_eq!(texts.len(), 2 * causes.len(), "{texts:#?}");
}

#[test]
fn every_fault_of_a_file_is_explained() {
    let files = [
        "",
        "hello",
        "&.#",
        "1 3\n&.#",
        "4 2\n&.#\n...",
        "3 2\n&.#\n..",
        "3 2\n&.#",
        "2 1\n&#\n..\nhello",
        "3 1\n&o#",
        "3 1\n& #",
        "3 1\n&.>#",
        "2 1\n.#",
        "2 1\n&.",
        "3 1\n&&#",
        "3 1\n&##",
        "1 1\n&",
        "257 1\n&#",
        "3 1\n&@>#",
        "3 1\n&@>>>>>#",
        "3 1\n&@><><><><><#",
    ];
    let problem = |file: &str| {
        Maze::read(file.as_bytes(), PAGE_MAZE_SIDE)
            .unwrap_err()
            .problem
    };
    assert_explained("maze-error", &files.map(problem));
}

#[test]
fn every_refusal_and_warning_is_explained() {
    use EditError::{NoRoom, NoSpy, OffBoard, TakenByLady, TakenBySpy, TakenByTelevision};
    let refusals = [
        NoRoom,
        NoSpy,
        OffBoard,
        TakenByLady,
        TakenBySpy,
        TakenByTelevision,
    ];
    assert_explained("maze-error", &refusals);
    let refusals = [
        GenerateError::TooCramped,
        GenerateError::TooManySpies { most: 3 },
    ];
    assert_explained("maze-error", &refusals);

    let file = format!("81 1\n&X@<>>^v<#{}", ".".repeat(77));
    let maze = Maze::read(file.as_bytes(), PAGE_MAZE_SIDE).unwrap();
    let warnings: Vec<_> = maze.warnings().collect();
    assert_eq!(warnings.len(), 4);
    assert_explained("maze-warning", &warnings);
}
