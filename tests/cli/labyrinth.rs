//! `podhradi labyrinth`.

use std::fs;

use assert_cmd::assert::Assert;
use podhradi_labyrinth::{Move, Puzzle};
use serde_json::{Value, json};

use crate::program::{conformance, json_lines, podhradi, stderr, stdout};

const SAVE_2015: &str = include_str!("../../crates/labyrinth/tests/fixtures/from-2015.csv");

fn run(arguments: &[&str], input: impl ToString) -> Assert {
    let mut command = podhradi(&[&["labyrinth"], arguments].concat());
    command.write_stdin(input.to_string()).assert()
}

/// Its corner at the top left opens only off the board.
fn puzzle(goal: Value) -> Value {
    let board = ["┘─┬─┐", "│││││", "├─┬─┤", "│││││", "└─┴─┘"];
    json!({"board": board, "spare": "└", "pawn": [4, 0], "goal": goal, "note": "ignored"})
}

/// The number of turns in `answer`, once the game's own rules have accepted them.
fn replayed(puzzle: &Value, answer: &Value) -> usize {
    let puzzle: Puzzle = serde_json::from_value(puzzle.clone()).unwrap();
    let turns: Vec<Move> = serde_json::from_value(answer["turns"].clone()).unwrap();
    assert!(
        answer["found"] == true && puzzle.is_solved_by(&turns),
        "{answer}"
    );
    turns.len()
}

#[test]
fn solve_answers_each_line_in_order() {
    let puzzles = [puzzle(json!([4.0, 4])), puzzle(json!("spare"))];
    let input = format!("{}\n\n{}\n", puzzles[0], puzzles[1]);
    let answers = json_lines(&stdout(&run(&["solve", "-", "--json"], input).success()));
    assert_eq!(answers.len(), 2);
    for (puzzle, answer) in puzzles.iter().zip(&answers) {
        assert_eq!(replayed(puzzle, answer), 1);
    }
}

#[test]
fn solve_draws_the_board_for_people() {
    let text = stdout(&run(&["solve", "-"], puzzle(json!([4, 4]))).success());
    assert!(text.starts_with("Puzzle 1: 1 turn."), "{text}");
    assert!(text.contains("  4 @└─────┴────*┘\n"), "{text}");
    assert!(text.contains("then walk to row 4, column 4."), "{text}");
}

#[test]
fn an_unreachable_goal_says_which_limit_ended_the_search() {
    let hopeless = puzzle(json!([0, 0]));
    let deep = run(&["solve", "-", "--json", "--max-turns", "3"], &hopeless).code(1);
    let answer = json!({"found": false, "limit": "depth", "ruled_out": 3});
    assert_eq!(json_lines(&stdout(&deep)), [answer]);
    let slow = run(
        &["solve", "-", "--max-turns=16", "--time-limit=0.05"],
        &hopeless,
    )
    .code(1);
    assert!(stdout(&slow).contains("the time limit of 0.05 s"));
}

#[test]
fn a_bad_puzzle_names_its_line_and_cause() {
    for (field, value, cause) in [
        (
            "board",
            json!(vec!["─".repeat(17); 17]),
            "odd and from 5 to 15, not 17",
        ),
        ("board", json!(vec!["────"; 5]), "row 0 has 4 tiles, not 5"),
        ("pawn", json!([-1, 0]), "whole numbers from 0"),
        ("pawn", json!([0.5, 0]), "whole numbers from 0"),
        ("pawn", json!(["4", 0]), "a cell is [row, column]"),
        ("spare", json!("x"), "'x' is not a tile"),
        ("pawn", json!([5, 0]), "row 5, column 0 is off the board"),
        ("goal", json!([0, 9]), "row 0, column 9 is off the board"),
        ("goal", json!("home"), "[row, column] or \"spare\""),
    ] {
        let mut bad = puzzle(json!([4, 4]));
        bad[field] = value;
        let message = stderr(&run(&["solve", "-"], format!("\n{bad}")).code(2));
        assert!(message.contains("standard input: line 2: "), "{message}");
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn show_draws_the_position_and_says_who_is_to_act() {
    let text = stdout(&run(&["show", "-"], SAVE_2015).success());
    assert!(text.contains("  2 A├────*┬─────┤\n"), "{text}");
    assert!(text.contains("B  Bořek: 1 of 3"), "{text}");
    assert!(text.contains("Bořek is to push."), "{text}");
}

#[test]
fn convert_keeps_the_position() {
    let converted = stdout(&run(&["convert", "-", "-o", "-"], SAVE_2015).success());
    assert!(converted.starts_with("\u{feff}podhradi-labyrinth,1,"));
    let show = |save: &str| json_lines(&stdout(&run(&["show", "-", "--json"], save).success()));
    assert_eq!(show(&converted), show(SAVE_2015));
    assert_eq!(show(&converted)[0]["players"][1]["name"], "Bořek");
}

#[test]
fn convert_replaces_a_file_only_when_it_succeeds() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.csv");
    let file = path.to_str().unwrap();
    fs::write(&path, SAVE_2015).unwrap();
    let failed = run(
        &["convert", "-", "-o", file],
        SAVE_2015.replace("A;1", "A;7"),
    )
    .code(2);
    assert!(stderr(&failed).contains("row 45"));
    assert_eq!(fs::read_to_string(&path).unwrap(), SAVE_2015);
    run(&["convert", file, "-o", file], "").success();
    assert!(fs::read_to_string(&path).unwrap().contains("[Bořek]"));
}

#[test]
fn a_missing_empty_or_foreign_file_is_bad_input() {
    for command in ["solve", "show"] {
        assert!(
            stderr(&run(&[command, "absent.csv"], "").code(2)).contains("absent.csv: no such file")
        );
        assert!(stderr(&run(&[command, "-"], "").code(2)).contains("empty"));
        assert!(stderr(&run(&[command, "-"], "hello").code(2)).contains("this is not"));
    }
}

#[test]
#[ignore = "needs PODHRADI_CONFORMANCE"]
fn conformance_puzzles_take_the_fewest_turns_and_replay_legally() {
    let text = fs::read_to_string(conformance("labyrinth/puzzles.jsonl")).unwrap();
    let answers = json_lines(&stdout(&run(&["solve", "-", "--json"], &text).success()));
    let puzzles = json_lines(&text);
    assert_eq!(answers.len(), puzzles.len());
    for (puzzle, answer) in puzzles.iter().zip(&answers) {
        assert_eq!(
            replayed(puzzle, answer),
            puzzle["fewest"],
            "{}",
            puzzle["name"]
        );
    }
}

#[test]
#[ignore = "needs PODHRADI_CONFORMANCE"]
fn conformance_saves_of_2015_show_what_they_hold_and_convert() {
    let files: Vec<_> = fs::read_dir(conformance("labyrinth/saves-2015"))
        .unwrap()
        .collect();
    assert!(!files.is_empty());
    for file in files {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        let shown = json_lines(&stdout(&run(&["show", "-", "--json"], &text).success())).remove(0);
        let players = shown["players"].as_array().unwrap().iter().map(|player| {
            let (at, name) = (&player["at"], player["name"].as_str().unwrap());
            format!("P;{};{};{};{name};", at[0], at[1], player["score"])
        });
        for record in players.chain([
            format!("S;{}", shown["size"]),
            format!("A;{}", shown["turn"]),
        ]) {
            assert!(
                text.lines().any(|line| line.starts_with(&record)),
                "{record}"
            );
        }
        let converted = stdout(&run(&["convert", "-", "-o", "-"], &text).success());
        assert_eq!(
            json_lines(&stdout(&run(&["show", "-", "--json"], converted))),
            [shown]
        );
    }
}
