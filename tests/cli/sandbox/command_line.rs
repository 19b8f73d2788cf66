//! Source files and folders as players, and what a tournament writes of its games.

use std::fs;

use assert_cmd::assert::Assert;
use podhradi_game::{Game, History, Record, SaveFormat};
use podhradi_ludo::Ludo;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::program::{json_lines, podhradi, stderr, stdout};

const FIRST: &str = "function choose(position, moves) { console.log('ř'); return moves[0]; }";

pub fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("class")).unwrap();
    for (name, source) in files {
        fs::write(folder.path().join(name), source).unwrap();
    }
    folder
}

pub fn run(folder: &TempDir, line: &str) -> Assert {
    let words: Vec<_> = line.split(' ').collect();
    podhradi(&words)
        .arg("--seed=1")
        .current_dir(folder)
        .assert()
}

pub fn column(run: &Assert, field: &str) -> Value {
    let results = json_lines(&stdout(run)).remove(0);
    let players = results["players"].as_array().unwrap().iter();
    players.map(|player| player[field].clone()).collect()
}

#[test]
fn a_folder_enters_its_source_files_and_the_broken_are_set_aside() {
    let files = [
        ("class/Bořek.JS", FIRST),
        ("class/ada.js", FIRST),
        (
            "class/cyril.js",
            "function choose() {\n  return moves[0];\n}",
        ),
        ("class/dan.js", ""),
        ("class/._ada.js", "\0"),
        ("class/notes.txt", ""),
    ];
    let folder = folder(&files);
    let line = "ludo tournament class leader --seats 2 --games 6 --rules basic";
    let results = run(&folder, &format!("{line} --json")).success();
    assert_eq!(
        column(&results, "name"),
        json!(["Bořek", "ada", "cyril", "dan", "leader"])
    );
    assert_eq!(column(&results, "games"), json!([4, 4, 0, 0, 4]));
    let text = stdout(&run(&folder, line).success());
    assert!(
        text.contains("cyril is set aside. In its trial games: ReferenceError in line 2"),
        "{text}"
    );
}

#[test]
fn the_question_that_bots_failed_on_reaches_the_terminal_once() {
    let broken = "const choose = () => moves[0]";
    let folder = folder(&[("ada.js", broken), ("bo.js", broken)]);
    for players in ["ada.js bo.js easy greedy", "ada.js easy greedy --json"] {
        let line = format!("labyrinth tournament {players} --seats 2 --games 2");
        let results = run(&folder, &line).success();
        let text = stdout(&results) + &stderr(&results);
        assert_eq!(text.matches("position").count(), 1, "{text}");
    }
}

#[test]
fn a_source_file_plays_labyrinth_too() {
    let greedy =
        "const choose = (_, moves) => moves.reduce((a, b) => b.distance < a.distance ? b : a)";
    let folder = folder(&[("ada.js", greedy)]);
    let results = run(
        &folder,
        "labyrinth tournament Me=ada.js easy --games 4 --json",
    )
    .success();
    assert_eq!(column(&results, "name"), json!(["Me", "easy"]));
    assert_eq!(column(&results, "wins"), json!([4, 0]));
}

#[test]
fn a_missing_file_and_an_empty_folder_are_named() {
    let folder = folder(&[]);
    let refusal =
        |player| stderr(&run(&folder, &format!("ludo tournament leader {player}")).code(2));
    assert!(refusal("bo.js").contains("bo.js"));
    assert!(refusal("class").contains("class: this folder has no .py or .js file"));
    assert!(refusal("leader --save-loss ada x").contains("the players are leader 1, leader 2"));
}

#[test]
fn a_gauntlet_plays_the_first_against_each_other_one() {
    let line = "ludo tournament leader random leader expert --gauntlet --games 3000 --rules basic";
    let results = run(&folder(&[]), &format!("{line} --json")).success();
    assert_eq!(column(&results, "games"), json!([3000, 1000, 1000, 1000]));
    let text = stdout(&run(&folder(&[]), line).success());
    let verdict =
        "leader 1 is stronger than random; weaker than expert; too close to call against leader 2.";
    assert!(text.contains(verdict), "{text}");
}

#[test]
fn the_log_has_every_game_in_order_and_the_first_loss_is_saved() {
    let folder = folder(&[("ada.js", FIRST)]);
    let line =
        "ludo tournament ada.js random --rules wild --games 9 --log log --save-loss ada lost";
    run(&folder, line).success();
    let games = json_lines(&fs::read_to_string(folder.path().join("log")).unwrap());
    assert_eq!(games.len(), 9);
    for (number, game) in (1..).zip(&games) {
        let setup = json!({"rules": game["rules"], "players": 2});
        let mut record = Record::<Ludo>::new(serde_json::from_value(setup).unwrap(), 0);
        record.steps = serde_json::from_value(game["steps"].clone()).unwrap();
        let winner = History::from_record(record).unwrap().game().winner();
        assert_eq!(
            (&game["number"], &game["winner"]),
            (&json!(number), &json!(winner))
        );
    }
    assert!(
        games
            .iter()
            .any(|game| game["output"][0]["text"] == "ř\n"
                && game["output"][0]["lines"] == json!([1]))
    );
    let is_lost = |game: &&Value| game["seats"][game["winner"].as_u64().unwrap() as usize] != "ada";
    let saved = Ludo::read_save(&fs::read(folder.path().join("lost")).unwrap()).unwrap();
    assert_eq!(
        json!(saved.record.steps),
        games.iter().find(is_lost).unwrap()["steps"]
    );
}

#[test]
fn a_report_quotes_its_own_rules() {
    let folder = folder(&[("own.toml", "track = 24 # <short>")]);
    run(
        &folder,
        "ludo tournament leader random --rules own.toml --games 2 --report r.html",
    )
    .success();
    let report = fs::read_to_string(folder.path().join("r.html")).unwrap();
    assert!(report.contains("<pre>track = 24 # &lt;short&gt;</pre>"));
}
