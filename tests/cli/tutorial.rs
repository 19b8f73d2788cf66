//! The bot tutorial, followed as a reader would.

use std::fs;

use crate::program::{podhradi, stdout};
use crate::tournament::PYTHON;

const TUTORIAL: &str = include_str!("../../docs/bot-tutorial.md");

/// A Python block is a file named on its first line, a shell block is a command, and a text block
/// is part of what that command printed.
#[test]
fn the_tutorial_leads_from_an_empty_file_to_beating_leader() {
    let folder = tempfile::tempdir().unwrap();
    let mut printed = String::new();
    for block in TUTORIAL.split("```").skip(1).step_by(2) {
        let (language, text) = block.split_once('\n').unwrap();
        match language.trim() {
            "python" => {
                let name = text.lines().next().unwrap().strip_prefix("# ").unwrap();
                fs::write(folder.path().join(name), text).unwrap();
            }
            "sh" => {
                let words = shlex::split(&text.trim().replace("python3", PYTHON)).unwrap();
                assert_eq!(words[0], "podhradi");
                let mut command = podhradi(&[]);
                command.args(&words[1..]).args(["--move-time", "20000"]);
                printed = stdout(&command.current_dir(&folder).assert().success());
                assert!(!printed.contains("forfeited"), "{printed}");
            }
            "text" => assert!(printed.contains(text.trim()), "{text} is not in\n{printed}"),
            _ => {}
        }
    }
    assert!(printed.contains("Ada is stronger than leader."));
    assert!(folder.path().join("ada.html").exists() && folder.path().join("first.json").exists());
}
