//! `podhradi ludo`.

use podhradi_ludo::{Draft, Preset};
use serde_json::{Value, json};

use crate::program::{conformance, json_lines, podhradi, stderr, stdout};

const POSITION: &str = r#"{"rules":"basic","pieces":[[0,0,7,42],[0,0,0,30]],"turn":0,"roll":3}"#;

fn moves_of(positions: &[Value]) -> Vec<Value> {
    let lines: String = positions
        .iter()
        .map(|position| format!("{position}\n"))
        .collect();
    let run = podhradi(&["ludo", "moves", "-", "--json"])
        .write_stdin(lines)
        .assert();
    let answers = json_lines(&stdout(&run.success()));
    assert_eq!(answers.len(), positions.len());
    answers
        .iter()
        .map(|answer| answer["moves"].clone())
        .collect()
}

fn cases(path: &str) -> Vec<Value> {
    json_lines(&std::fs::read_to_string(conformance(path)).unwrap())
}

#[test]
fn moves_answers_each_position_with_one_line_of_json() {
    let stuck = json!({"rules": "classic", "pieces": [[0, 0, 0, 0], [0, 0, 0, 0]], "turn": 1, "roll": 2, "note": "x"});
    let capture = json!({"from": 7, "to": 10, "kind": "normal", "upgrade": null, "after": [[0, 0, 10, 42], [0, 0, 0, 0]], "again": false});
    assert_eq!(
        moves_of(&[POSITION.parse().unwrap(), stuck]),
        [json!([capture]), json!([])]
    );
}

#[test]
fn moves_takes_whole_numbers_written_with_a_point() {
    let pointed = json!({"rules": {"base": "basic", "track": 40.0}, "pieces": [[0, 0, 7.0, 42], [0, 0, 0, 30]], "turn": 0.0, "roll": 3.0});
    assert_eq!(moves_of(&[pointed]), moves_of(&[POSITION.parse().unwrap()]));
}

#[test]
fn moves_reads_pretty_printed_positions_and_finds_the_line_of_a_slip() {
    let mut position: Value = POSITION.parse().unwrap();
    position["note"] = json!("a \" and a }");
    let pretty = format!("{position:#}\n");
    let run = |text: String| {
        podhradi(&["ludo", "moves", "-", "--json"])
            .write_stdin(text)
            .assert()
    };
    let plain = stdout(&run(POSITION.to_owned()).success());
    let mixed = format!("{pretty}\n{POSITION}\n{}", pretty.replace('\n', "\r\n"));
    assert_eq!(stdout(&run(mixed).success()), plain.repeat(3));
    let slip = run(format!("\n{}", pretty.replace("\"pieces\":", "pieces:")));
    assert!(stderr(&slip.code(2)).contains("line 4: this is not JSON at column 3"));
    assert!(stderr(&run(pretty[..40].to_owned()).code(2)).contains("EOF"));
}

#[test]
fn a_position_or_a_rule_file_beyond_its_limit_is_refused() {
    let long = format!("{{\n\"rules\": [\n{}", "0,\n".repeat(1 << 20));
    let run = podhradi(&["ludo", "moves", "-"]).write_stdin(long).assert();
    assert!(stderr(&run.code(2)).contains("the limit of 2 MiB"));
    let mut tournament = podhradi(&["ludo", "tournament", "leader", "random", "--rules", "-"]);
    let run = tournament.write_stdin("#".repeat(300 << 10)).assert();
    assert!(stderr(&run.code(2)).contains("the limit of 256 KiB"));
}

#[test]
fn moves_shows_people_a_table() {
    let run = podhradi(&["ludo", "moves", "-"])
        .write_stdin(POSITION)
        .assert();
    assert_eq!(
        stdout(&run.success()),
        "Position 1: 1 move\n  \
         Piece       From   To  Upgrade     Again  Pieces after\n  \
         normal         7   10  -           no     0 0 10 42 | 0 0 0 0\n"
    );
}

#[test]
fn a_bad_position_gets_its_line_its_cause_and_status_2() {
    for (old, new, cause) in [
        ("\"basic\"", "\"basik\"", "did you mean `basic`?"),
        (
            "\"basic\"",
            r#"{"squares":{"7":"cespit"}}"#,
            "did you mean `cesspit`?",
        ),
        (
            "0,0,7,42",
            "0,7,42",
            "each player 4 pieces, but player 0 has 3",
        ),
        ("0,0,7,42", "0,0,7,45", "from 0 to 44"),
        (
            "0,0,7,42",
            "0,0,10,42",
            "another piece already stands there",
        ),
        (
            "0,0,7,42",
            r#"0,0,{"at":7,"knd":"tank"},42"#,
            "write a position",
        ),
        ("\"turn\":0", "\"turn\":2", "a player from 0 to 1"),
        ("\"roll\":3", "\"roll\":99", "from -20 to 20"),
        ("\"roll\"", "\"die\"", "`roll` is missing"),
        ("}", "", "this is not JSON"),
    ] {
        let lines = format!("{POSITION}\n{}\n", POSITION.replace(old, new));
        let run = podhradi(&["ludo", "moves", "-", "--json"])
            .write_stdin(lines)
            .assert()
            .code(2);
        let message = stderr(&run);
        assert!(
            message.contains("standard input: line 2") && message.contains(cause),
            "{message}"
        );
        assert_eq!(json_lines(&stdout(&run)).len(), 1);
    }
}

#[test]
fn a_missing_or_empty_file_of_positions_gets_status_2() {
    let missing = podhradi(&["ludo", "moves", "nowhere.jsonl"])
        .assert()
        .code(2);
    assert!(stderr(&missing).contains("nowhere.jsonl: no such file"));
    let empty = podhradi(&["ludo", "moves", "-"])
        .write_stdin("")
        .assert()
        .code(2);
    assert!(stderr(&empty).contains("empty"));
}

#[test]
fn generate_prints_the_wild_rules_of_its_seed_as_a_rule_file() {
    let run = podhradi(&["ludo", "generate", "--seed", "7", "--players", "3"]).assert();
    let draft = Draft::from_toml(stdout(&run.success()).as_bytes()).unwrap();
    assert_eq!(draft.rules(0, 3).unwrap(), Preset::Wild.rules(7, 3));
}

#[test]
fn generate_without_a_seed_names_the_one_that_it_drew() {
    let first = stdout(&podhradi(&["ludo", "generate"]).assert().success());
    let command: Vec<_> = first.lines().next().unwrap().split(' ').skip(2).collect();
    assert_eq!(stdout(&podhradi(&command).assert().success()), first);
}

#[test]
fn generate_refuses_seven_players() {
    let run = podhradi(&["ludo", "generate", "--players", "7"])
        .assert()
        .code(2);
    assert!(stderr(&run).contains("2..=6"));
}

#[test]
#[ignore = "needs PODHRADI_CONFORMANCE"]
fn conformance_every_ruling_holds() {
    let rulings = cases("ludo/rulings.jsonl");
    assert!(rulings.len() >= 29);
    for (ruling, moves) in rulings.iter().zip(moves_of(&rulings)) {
        assert_eq!(moves, ruling["moves"], "{}", ruling["name"]);
    }
}

#[test]
#[ignore = "needs PODHRADI_CONFORMANCE"]
fn conformance_the_english_board_and_inventions_have_exactly_the_moves_listed() {
    for (file, fewest) in [("stars-games", 2492), ("english", 100), ("inventions", 187)] {
        let positions = cases(&format!("ludo/{file}.jsonl"));
        assert!(positions.len() >= fewest);
        for (line, (position, moves)) in (1..).zip(positions.iter().zip(moves_of(&positions))) {
            assert_eq!(moves, position["moves"], "{file}, line {line}");
        }
    }
}

#[test]
#[ignore = "needs PODHRADI_CONFORMANCE"]
fn conformance_every_roll_of_openspiel_has_the_same_moves() {
    let games = cases("ludo/openspiel-games.jsonl");
    assert!(games.len() >= 30);
    for game in games {
        let rolls = game["rolls"].as_array().unwrap();
        let mut pieces = json!(vec![[0; 4]; game["players"].as_u64().unwrap() as usize]);
        let position = |roll: &Value| {
            let before = std::mem::replace(&mut pieces, roll["after"].clone());
            json!({"rules": "basic", "pieces": before, "turn": roll["p"], "roll": roll["d"]})
        };
        let positions: Vec<_> = rolls.iter().map(position).collect();
        for (index, moves) in moves_of(&positions).iter().enumerate() {
            let (roll, moves) = (&rolls[index], moves.as_array().unwrap());
            let ends = |found: &Value| json!([found["from"], found["to"]]);
            let mut legal = roll["legal"].as_array().unwrap().clone();
            legal.sort_by_key(|pair| pair[0].as_u64());
            assert_eq!(
                moves.iter().map(ends).collect::<Vec<_>>(),
                legal,
                "{}",
                positions[index]
            );
            if let Some(played) = moves.iter().find(|found| ends(found) == roll["move"]) {
                assert_eq!(played["after"], roll["after"], "{}", positions[index]);
                if let Some(next) = rolls.get(index + 1) {
                    assert_eq!(played["again"], next["p"] == roll["p"]);
                }
            }
        }
    }
}
