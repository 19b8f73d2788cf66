//! `ludo solve`, `evaluate`, `train` and `review`, and the players that come of them.

use std::fs;

use assert_cmd::assert::Assert;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::program::{json_lines, podhradi, stderr, stdout};

const SMALL: &str = "base = 'basic'\ntrack = 10\npieces = ['normal', 'normal']";

/// A folder with `small.toml`.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("small.toml"), SMALL).unwrap();
        Self(folder)
    }

    fn run(&self, line: &str, input: &str) -> Assert {
        let mut command = podhradi(&["ludo"]);
        command
            .args(line.split(' '))
            .current_dir(&self.0)
            .write_stdin(input)
            .assert()
    }

    fn json(&self, line: &str, input: &str) -> Value {
        json_lines(&stdout(
            &self.run(&format!("{line} --json"), input).success(),
        ))
        .remove(0)
    }

    fn refusal(&self, line: &str, input: &str) -> String {
        stderr(&self.run(line, input).code(2))
    }
}

#[test]
fn a_solved_game_gives_its_value_and_a_player_who_loses_nothing() {
    let desk = Desk::new();
    let solved = desk.json("solve --rules small.toml", "");
    assert_eq!(solved["positions"], 4_689);
    desk.json(
        "tournament perfect random --rules small.toml --games 2 --seed 3 --save-game 1 game.json",
        "",
    );
    let review = desk.json("review game.json", "");
    assert_eq!(
        (&review["exact"], &review["players"][0]["name"]),
        (&json!(true), &json!("perfect"))
    );
    assert_eq!(review["players"][0]["loss"], 0.0);
    let first = review["chances"][0][0].as_f64().unwrap();
    assert!((first - solved["first"].as_f64().unwrap()).abs() < 1e-5);
    assert!(stdout(&desk.run("review game.json", "").success()).contains("are exact"));
}

#[test]
fn a_large_game_is_reviewed_by_estimate_with_the_better_moves() {
    let desk = Desk::new();
    desk.json(
        "tournament random straggler --games 2 --seed 1 --save-game 1 game.json",
        "",
    );
    let review = desk.json("review game.json", "");
    assert_eq!(review["exact"], false);
    assert!(review["decisions"][0]["loss"].as_f64().unwrap() > 0.01);
    let text = stdout(&desk.run("review game.json", "").success());
    assert!(
        text.contains("estimated") && text.contains("The costliest decisions of straggler"),
        "{text}"
    );
    assert!(
        desk.refusal("review game.json --exact", "")
            .contains("positions")
    );
}

#[test]
fn evaluate_adds_a_chance_to_each_move_and_to_a_pass() {
    let desk = Desk::new();
    let rules = json!({ "track": 10, "pieces": ["normal", "normal"], "may_pass": true });
    let position =
        json!({ "rules": rules, "pieces": [[9, 12], [0, 3]], "turn": 0, "roll": 2 }).to_string();
    for player in ["champion", "expert", "perfect"] {
        let mut answer = desk.json(&format!("evaluate - --player {player}"), &position);
        let chance = answer["moves"][0].as_object_mut().unwrap().remove("chance");
        assert_eq!(chance, Some(json!(1.0)));
        assert_eq!(answer["moves"], desk.json("moves -", &position)["moves"]);
        assert!(
            (0.5..1.0).contains(&answer["pass"]["chance"].as_f64().unwrap()),
            "{answer}"
        );
    }
    assert!(stdout(&desk.run("evaluate -", &position).success()).contains("* 100.0%"));
    assert!(
        desk.refusal("evaluate - --player leader", &position)
            .contains("champion, expert or perfect")
    );
}

#[test]
fn a_trained_network_plays_under_its_own_rules_only() {
    let desk = Desk::new();
    let trained = desk.json(
        "train --rules small.toml --seconds 0.01 --check-games 4 --seed 1 -o small.net",
        "",
    );
    assert_eq!(
        (&trained["check_games"], &trained["seats"]),
        (&json!(4), &json!(2))
    );
    assert!(trained["gain"]["low"].as_f64() < trained["gain"]["high"].as_f64());
    let duel = desk.json(
        "tournament champion:small.net random --rules small.toml --games 4",
        "",
    );
    assert_eq!(duel["games"], 4);
    for (line, cause) in [
        ("champion:small.net random --rules basic", "other rules"),
        (
            "champion:small.net random random --rules small.toml",
            "for 2 players, not 3",
        ),
        ("champion:small.toml random", "not a network"),
    ] {
        let message = desk.refusal(&format!("tournament {line}"), "");
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn what_cannot_be_solved_or_trained_is_refused_with_its_cause() {
    let desk = Desk::new();
    for (line, cause) in [
        ("solve --rules basic", "positions, and the most"),
        ("solve --rules wild", "ludo generate"),
        ("tournament perfect random", "positions, and the most"),
        (
            "tournament perfect random random --rules small.toml",
            "has 3 players",
        ),
        ("train --rules wild -o x.net", "ludo generate"),
        ("train --rules basic -o nowhere/x.net", "no such folder"),
        ("train --rules basic -o x.net --seconds nan", "above 0"),
        ("review small.toml", "small.toml"),
    ] {
        let message = desk.refusal(line, "");
        assert!(message.contains(cause), "{line}: {message}");
    }
}
