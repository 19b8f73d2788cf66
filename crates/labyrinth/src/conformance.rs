//! Outside cases for the board beneath the rules. Their game slides even lines, which only code
//! inside the crate can do.

use std::path::Path;

use serde::Deserialize;

use crate::{Arrow, Board, Cell, Side, Tile};

#[derive(Deserialize)]
struct Case {
    source: String,
    board: Vec<String>,
    pawn: Cell,
    reachable: Vec<Cell>,
    #[serde(flatten)]
    shift: Option<Shift>,
}

#[derive(Deserialize)]
struct Shift {
    spare: Tile,
    index: u8,
    direction: String,
    ccw_degrees: i32,
}

fn cases(file: &str) -> Vec<Case> {
    let folder = std::env::var_os("PODHRADI_CONFORMANCE").expect("the folder of outside cases");
    let text = std::fs::read_to_string(Path::new(&folder).join("labyrinth").join(file)).unwrap();
    let parse = |line| serde_json::from_str(line).unwrap();
    let cases: Vec<_> = text.lines().map(parse).collect();
    assert!(!cases.is_empty());
    cases
}

#[test]
#[ignore = "needs PODHRADI_CONFORMANCE"]
fn conformance_reach() {
    for mut case in cases("reach.jsonl") {
        let board = Board::new(&case.board, Tile::STRAIGHT).unwrap();
        case.reachable.sort();
        assert_eq!(
            board.reachable(case.pawn),
            case.reachable,
            "{}",
            case.source
        );
    }
}

#[test]
#[ignore = "needs PODHRADI_CONFORMANCE"]
fn conformance_reach_after_a_shift() {
    for mut case in cases("shift-reach.jsonl") {
        let shift = case.shift.unwrap();
        let towards = ["UP", "RIGHT", "DOWN", "LEFT"]
            .iter()
            .position(|&name| name == shift.direction);
        let arrow = Arrow {
            side: Side::ALL[towards.unwrap()].opposite(),
            line: shift.index,
        };
        let clockwise = (-shift.ccw_degrees / 90).rem_euclid(4) as usize;
        let mut board = Board::new(&case.board, shift.spare).unwrap();
        board.slide(arrow.with(shift.spare.turned_times(clockwise)));
        case.reachable.sort();
        let reachable = board.reachable(board.carry(arrow, case.pawn));
        assert_eq!(reachable, case.reachable, "{}", case.source);
    }
}
