//! The bot tutorial, followed as a reader would.

use std::fs;
use std::path::Path;

use podhradi_labyrinth::RuleSet;
use podhradi_ludo::Preset;
use serde_json::Value;

use crate::program::{json_lines, podhradi, stdout};

const ENGLISH: &str = include_str!("../../crates/pages/guides/bot-tutorial.md");
const CZECH: &str = include_str!("../../crates/pages/guides/bot-tutorial.cs.md");

pub fn blocks<'a>(text: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    let all = text.split("```").skip(1).step_by(2);
    all.filter_map(move |block| block.strip_prefix(language))
}

/// Each example of a chapter as a file, the JavaScript ones first.
fn write_bots(chapter: usize, folder: &Path) -> Vec<String> {
    let text = ENGLISH.split("\n## ").nth(chapter).unwrap();
    let python = crate::python::has_python().then_some(("python", "py"));
    let mut files = Vec::new();
    for (language, extension) in [("js", "js")].into_iter().chain(python) {
        for (step, source) in (1..).zip(blocks(text, language)) {
            files.push(format!("{extension}{step}.{extension}"));
            fs::write(folder.join(files.last().unwrap()), source).unwrap();
        }
    }
    files
}

/// The first bot's standing. None may have a fault.
fn play(folder: &Path, game: &str, players: &[&str], rules: &str, games: usize) -> Value {
    let mut command = podhradi(&[
        game,
        "tournament",
        "--json",
        "--seed",
        "1",
        "--seats",
        "2",
        "--move-time",
        "20000",
    ]);
    command
        .args(players)
        .args(["--rules", rules, "--games", &games.to_string()]);
    let results = json_lines(&stdout(&command.current_dir(folder).assert().success())).remove(0);
    for player in results["players"].as_array().unwrap() {
        assert!(
            player["faults"] == 0 && player["games"] != 0,
            "{rules}: {player}"
        );
    }
    results["players"][0].clone()
}

#[test]
fn every_bot_of_the_tutorial_plays_under_every_preset() {
    let ludo: Vec<_> = Preset::ALL.iter().map(|preset| preset.name()).collect();
    let labyrinth: Vec<_> = RuleSet::ALL.iter().map(|rules| rules.name()).collect();
    for (chapter, game, opponent, presets) in [
        (1, "ludo", "leader", ludo),
        (2, "labyrinth", "greedy", labyrinth),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let files = write_bots(chapter, folder.path());
        assert!(files.len() >= 2);
        let mut players = vec![opponent, "--gauntlet"];
        players.extend(files.iter().map(String::as_str));
        for rules in presets {
            play(folder.path(), game, &players, rules, 2 * files.len());
        }
    }
}

#[test]
fn the_bot_with_all_rule_cards_plays_under_every_preset() {
    let ludo: Vec<_> = Preset::ALL.iter().map(|preset| preset.name()).collect();
    let labyrinth: Vec<_> = RuleSet::ALL.iter().map(|rules| rules.name()).collect();
    let python = crate::python::has_python().then_some("py");
    for (game, opponent, presets) in [("ludo", "leader", ludo), ("labyrinth", "greedy", labyrinth)]
    {
        for extension in ["js"].into_iter().chain(python) {
            let players = [&format!("{game}.{extension}"), opponent];
            for rules in &presets {
                play(
                    "crates/pages/assets/cards".as_ref(),
                    game,
                    &players,
                    rules,
                    2,
                );
            }
        }
    }
}

#[test]
fn the_tutorial_leads_from_an_empty_file_to_beating_leader() {
    let folder = tempfile::tempdir().unwrap();
    let last = write_bots(1, folder.path()).pop().unwrap();
    let standing = play(folder.path(), "ludo", &[&last, "leader"], "classroom", 60);
    assert!(standing["low"].as_f64().unwrap() > 0.5, "{standing}");

    let command = blocks(ENGLISH, "sh")
        .next()
        .unwrap()
        .replace("ada.py", "js1.js");
    let words: Vec<_> = command.split_whitespace().collect();
    assert_eq!(words[0], "podhradi");
    podhradi(&words[1..])
        .current_dir(&folder)
        .assert()
        .success();
}

#[test]
fn the_czech_tutorial_has_the_same_code() {
    for (language, comment) in [("python", "#"), ("js", "//"), ("sh", "#")] {
        let code = |text| {
            let lines = blocks(text, language).flat_map(str::lines);
            lines
                .map(|line| line.split(comment).next())
                .collect::<Vec<_>>()
        };
        assert_eq!(code(CZECH), code(ENGLISH));
    }
}
