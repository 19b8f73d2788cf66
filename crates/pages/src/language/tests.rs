use std::collections::BTreeMap;
use std::path::Path;

use fluent_syntax::ast::Entry;

use super::Language::{self, Czech, English};

/// Each message's key, with its syntax tree as text.
fn messages(language: Language) -> BTreeMap<String, String> {
    let mut messages = BTreeMap::new();
    for source in language.sources() {
        let resource = fluent_syntax::parser::parse(source.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{language:?} does not parse: {errors:?}"));
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                let key = message.id.name;
                let earlier = messages.insert(key.to_owned(), format!("{:?}", message.value));
                assert!(earlier.is_none(), "{language:?} has {key} twice");
            }
        }
    }
    messages
}

fn source_text(folder: &Path) -> String {
    let read = |entry: std::io::Result<std::fs::DirEntry>| match entry.unwrap().path() {
        path if path.is_dir() => source_text(&path),
        path if path.ends_with("tests.rs") => String::new(),
        path => std::fs::read_to_string(path).unwrap(),
    };
    std::fs::read_dir(folder).unwrap().map(read).collect()
}

#[test]
fn both_languages_have_the_same_messages() {
    let (english, czech) = (messages(English), messages(Czech));
    let lacking: Vec<_> = (english.keys().chain(czech.keys()))
        .filter(|key| !english.contains_key(*key) || !czech.contains_key(*key))
        .collect();
    assert!(lacking.is_empty(), "in one language only: {lacking:?}");
}

#[test]
fn every_message_that_the_source_names_exists() {
    let known = messages(English);
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let source = source_text(&crates.join("pages/src")) + &source_text(&crates.join("web/src"));
    let calls = (source.match_indices("t!("))
        .filter(|(at, _)| {
            !source[..*at].ends_with(|letter: char| letter.is_alphanumeric() || letter == '`')
        })
        .chain(source.match_indices("Refusal::new("));
    let keys: Vec<_> = calls
        .filter_map(|(at, _)| {
            source[at..]
                .split_once(',')?
                .1
                .trim_start()
                .strip_prefix('"')
        })
        .filter_map(|rest| rest.split('"').next())
        .collect();
    assert!(keys.len() > 50, "the scan found only {keys:?}");
    let lacking: Vec<_> = keys
        .iter()
        .filter(|key| !known.contains_key(**key))
        .collect();
    assert!(lacking.is_empty(), "no such messages: {lacking:?}");
}

#[test]
fn what_has_a_plural_in_english_has_the_czech_form_for_two_to_four() {
    let czech = messages(Czech);
    for (key, tree) in messages(English) {
        if tree.contains(r#"name: "one""#) && czech[&key].contains(r#"name: "one""#) {
            assert!(czech[&key].contains(r#"name: "few""#), "{key} lacks [few]");
        }
    }
    let ago = |count: u32| t!(Czech, "games-steps", count = count);
    assert_eq!([ago(1), ago(2), ago(5)], ["1 krok", "2 kroky", "5 kroků"]);
}

#[test]
fn no_czech_line_can_end_in_a_word_of_one_letter() {
    let tied = super::tie_one_letter_words("Na hradě a v lese".to_owned());
    assert_eq!(tied, "Na hradě a\u{a0}v\u{a0}lese");
    assert!(t!(Czech, "home-tagline").contains("z\u{a0}městečka"));
}

#[test]
fn the_browsers_first_language_that_we_have_wins() {
    assert_eq!(
        Language::preferred("de-DE, cs-CZ;q=0.8, en;q=0.5"),
        Some(Czech)
    );
    assert_eq!(Language::preferred("en-GB,cs"), Some(English));
    assert_eq!(Language::preferred("fr"), None);
}

/// What pages pass to [`Language::explain`]: the prefix, the file under `crates/`, and the enum.
const EXPLAINED: &[[&str; 3]] = &[
    ["maze-error", "maze/src/read/error.rs", "Problem"],
    ["maze-error", "maze/src/maze.rs", "SizeError"],
    ["maze-error", "maze/src/patrol.rs", "RouteError"],
    ["maze-error", "maze/src/edit/mod.rs", "EditError"],
    ["maze-error", "maze/src/generate/mod.rs", "GenerateError"],
    ["maze-warning", "maze/src/warning.rs", "Warning"],
    ["ludo-fault", "ludo/src/rules/error.rs", "RuleFault"],
    ["ludo-warning", "ludo/src/rules/warning.rs", "Warning"],
    ["ludo-save", "ludo/src/save.rs", "SaveError"],
    ["labyrinth-error", "labyrinth/src/board.rs", "BoardError"],
    ["labyrinth-error", "labyrinth/src/setup.rs", "SetupError"],
    [
        "labyrinth-error",
        "labyrinth/src/save/error.rs",
        "SaveFault",
    ],
    ["tournament-error", "arena/src/error.rs", "TournamentError"],
    ["tournament-fault", "arena/src/bot/fault.rs", "FaultReason"],
];

/// Each variant's code and the text of its fields. It reads the source, since no `match` outside
/// its crate notices a new variant of a non-exhaustive enum.
fn variants(file: &str, name: &str) -> Vec<(String, String)> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(file);
    let source = std::fs::read_to_string(path).unwrap();
    let (_, body) = source.split_once(&format!("pub enum {name} {{")).unwrap();
    let mut variants = Vec::new();
    let lines = body.lines().take_while(|line| *line != "}").map(str::trim);
    for line in lines.filter(|line| line.starts_with(char::is_alphabetic)) {
        if line.starts_with(char::is_uppercase) && !line.contains("#[from]") {
            let mut code = String::new();
            for letter in line.chars().take_while(char::is_ascii_alphanumeric) {
                code.extend((letter.is_uppercase() && !code.is_empty()).then_some('-'));
                code.push(letter.to_ascii_lowercase());
            }
            variants.push((code, String::new()));
        }
        if let Some((_, fields)) = variants.last_mut() {
            *fields += &format!(" {line}");
        }
    }
    variants
}

#[test]
fn every_error_and_warning_has_a_message_that_asks_only_for_its_fields() {
    for messages in [English, Czech].map(messages) {
        for [prefix, file, name] in EXPLAINED {
            let variants = variants(file, name);
            assert!(
                variants.len() >= 2,
                "{name} in {file} has only {variants:?}"
            );
            for (code, fields) in variants {
                let key = format!("{prefix}-{code}");
                let tree = messages.get(&key).unwrap_or_else(|| panic!("no {key}"));
                for variable in tree.split("VariableReference").skip(1) {
                    let variable = variable.split('"').nth(1).unwrap();
                    assert!(
                        fields.contains(&format!(" {variable}:")),
                        "{key} has no ${variable}"
                    );
                }
            }
        }
    }
}
