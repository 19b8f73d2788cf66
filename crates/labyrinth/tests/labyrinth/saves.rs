use podhradi_game::{Game, History, Save, SaveFormat};
use podhradi_labyrinth::{Labyrinth, Puzzle};
use serde_json::json;

use crate::scene::{options, played, save};

const VERSION_1: &str = include_str!("../fixtures/version-1.csv");

fn read(text: &str) -> Save<Labyrinth> {
    Labyrinth::read_save(text.as_bytes()).unwrap()
}

fn each_line(change: impl Fn(&str) -> String) -> String {
    VERSION_1
        .lines()
        .map(|line| change(line) + "\r\n")
        .collect()
}

#[test]
fn version_1_opens_and_undo_reaches_its_start() {
    let save = read(VERSION_1);
    assert_eq!(save.players[1].name, "Bořek");
    assert_eq!(save.players[0].computer.as_deref(), Some("greedy"));
    let mut history = History::from_record(save.record).unwrap();
    let state = |game: &Labyrinth| {
        let view = game.view(None);
        (
            view.score(1),
            view.pile_size(),
            view.board().spare().to_string(),
        )
    };
    assert_eq!(state(history.game()), (2, 2, "│".to_owned()));
    history.seek(0);
    assert_eq!(state(history.game()), (1, 3, "┐".to_owned()));
}

#[test]
fn what_a_spreadsheet_saves_again_loads_the_same() {
    let quote = |line: &str| format!("\"{}\"", line.replace(',', "\",\""));
    for text in [
        VERSION_1.replace(',', ";"),
        VERSION_1.replace(',', "\t"),
        format!("\u{feff}{VERSION_1}"),
        format!("sep=,\r\nOur Sunday game\r\n,,,\r\n{VERSION_1}"),
        each_line(|line| format!("{line},,,\r\n,,,,\n")),
        each_line(|line| line.trim_end_matches(',').replace(',', ", ")),
        each_line(quote),
        each_line(|line| quote(line).replace(',', ";")),
        each_line(|line| format!("\"{line}\"")),
        each_line(|line| format!("{line};;")),
        each_line(str::to_owned).replace('\n', ""),
    ] {
        assert_eq!(read(&text), read(VERSION_1), "{text}");
    }
    let parts: Vec<_> = VERSION_1.split('ř').map(str::as_bytes).collect();
    assert_eq!(
        Labyrinth::read_save(&parts.join(&0xf8)),
        Ok(read(VERSION_1))
    );
}

#[test]
fn any_name_survives_and_none_becomes_a_formula() {
    let history = played(&options(4, 5, 4), 1, &["easy"; 4], 4);
    for names in [
        ["=1+1", "+420", "-x", "@SUM(A1)"],
        ["a;=1+1", "a,\"b\"", "two\r\nlines", "\t=x"],
        ["007", "1/2", " spaced ", ""],
        ["[x]", "100%3B", "\0\u{85}", "Žofie 🐉"],
    ] {
        let save = save(&history, &names);
        let text = Labyrinth::write_save(&save);
        assert_eq!(read(&text), save);
        let mut cells = text
            .split([',', ';', '\t', '\n'])
            .map(|cell| cell.trim_matches('"'));
        assert!(
            !cells.any(|cell| cell.starts_with(['=', '+', '-', '@'])),
            "{text}"
        );
    }
}

#[test]
fn a_save_is_ascii_with_rows_of_equal_width() {
    let history = played(&options(2, 7, 12), u64::MAX, &["easy"; 2], 10);
    let text = Labyrinth::write_save(&save(&history, &["Ada", "Bob"]));
    let commas: Vec<_> = text
        .split_terminator("\r\n")
        .map(|line| line.matches(',').count())
        .collect();
    assert!(
        text.strip_prefix('\u{feff}').unwrap().is_ascii()
            && commas.iter().all(|&count| count == commas[0])
    );
}

#[test]
fn a_puzzle_can_be_saved_like_any_game() {
    let setup = Puzzle::generate(1, 2)
        .unwrap()
        .setup()
        .with_turn_limit(Some(2));
    let save = save(&History::new(setup, 0).unwrap(), &["Ada"]);
    assert_eq!(read(&Labyrinth::write_save(&save)), save);
}

#[test]
fn a_broken_save_names_its_row() {
    for (from, to, expected) in [
        (
            "labyrinth,1",
            "labyrinth,2",
            json!({"row": 1, "code": "newer-version", "found": 2, "known": 1}),
        ),
        (
            "rules-version,1",
            "rules-version,9",
            json!({"row": 2, "code": "newer-version", "found": 9, "known": 1}),
        ),
        (
            "rules,2015",
            "rules,classic",
            json!({"row": 5, "code": "classic-size", "size": 5}),
        ),
        (
            "size,5",
            "size,",
            json!({"row": 5, "code": "missing-value", "column": 2}),
        ),
        (
            "order,dealt",
            "size,5",
            json!({"row": 8, "code": "repeated-record", "record": "size"}),
        ),
        (
            "spare,SW",
            "spare,SS",
            json!({"row": 14, "code": "bad-value", "column": 2, "value": "SS"}),
        ),
        (
            "treasure,1,1,1",
            "treasure,1,0,1",
            json!({"row": 16, "code": "shared-tile", "treasure": 1}),
        ),
        (
            "pile,3,0,1",
            "pile,3",
            json!({"row": 20, "code": "too-few-cards", "player": 1}),
        ),
        (
            "push,left,3",
            "push,right,1",
            json!({"row": 25, "code": "illegal-move"}),
        ),
        (
            "end",
            "",
            json!({"row": 26, "code": "missing-record", "record": "end"}),
        ),
    ] {
        let error = Labyrinth::read_save(VERSION_1.replacen(from, to, 1).as_bytes()).unwrap_err();
        assert_eq!(json!(error), expected);
    }
}

#[test]
fn other_files_are_told_apart_from_broken_saves() {
    for (text, code) in [(" \r\n", "empty"), ("name,age\nAda,9", "not-a-save")] {
        assert_eq!(
            json!(Labyrinth::read_save(text.as_bytes()).unwrap_err())["code"],
            code
        );
    }
}

#[test]
fn the_longest_game_is_saved_within_the_limit() {
    let mut options = options(2, 15, 24);
    options.any_order = false;
    let mut history = played(&options, 0, &[], 0);
    while history.cursor() < 100_000 {
        let last = history.game().decisions().len() - 1;
        history.decide(last, &mut ()).unwrap();
    }
    let text = Labyrinth::write_save(&save(&history, &["Ada", "Bořek"]));
    assert!(text.starts_with("\u{feff}podhradi-labyrinth,1"));
    assert!(2 * text.len() < podhradi_labyrinth::MAX_SAVE_BYTES);
    assert_eq!(
        Labyrinth::read_save(text.as_bytes()).unwrap().record,
        history.record()
    );
}

#[test]
fn a_file_of_too_many_bytes_or_cells_is_refused_with_the_limit() {
    let wide = format!(
        "podhradi-labyrinth,1\n{}",
        format!("{}x\n", ",".repeat(999)).repeat(2001)
    );
    for text in [wide, " ".repeat(podhradi_labyrinth::MAX_SAVE_BYTES + 1)] {
        let error = Labyrinth::read_save(text.as_bytes()).unwrap_err();
        assert!(
            error.to_string().contains("16 MiB and 2000000 cells"),
            "{error}"
        );
    }
}
