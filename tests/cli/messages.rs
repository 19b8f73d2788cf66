//! A misspelt key would show only on a rare page, so every key that is written out is looked up.

use std::fs;
use std::path::Path;

fn text_under(folder: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let read = |entry: std::io::Result<fs::DirEntry>| match entry.unwrap().path() {
        path if path.is_dir() => text_under(path.to_str().unwrap()),
        path => fs::read_to_string(path).unwrap(),
    };
    fs::read_dir(folder).unwrap().map(read).collect()
}

#[test]
fn every_message_that_the_source_names_exists() {
    let known = format!("\n{}", text_under("crates/pages/locales/en"));
    let source = ["model", "pages", "app", "server"]
        .map(|name| text_under(&format!("crates/{name}/src")))
        .concat();
    let is_part_of_a_word = |letter: char| letter.is_alphanumeric() || letter == '`';
    let calls = (source.match_indices("t!("))
        .filter(|(at, _)| !source[..*at].ends_with(is_part_of_a_word))
        .chain(source.match_indices("Refusal::new("));
    let second_arguments = calls.filter_map(|(at, _)| Some(source[at..].split_once(',')?.1));
    let first_arguments = ["Refusal::bad_input(", "Message::new("]
        .into_iter()
        .flat_map(|call| source.split(call).skip(1));
    let keys: Vec<_> = second_arguments
        .chain(first_arguments)
        .filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next())
        .collect();
    assert!(keys.len() > 50, "the scan found only {keys:?}");
    let lacking: Vec<_> = (keys.iter())
        .filter(|key| !known.contains(&format!("\n{key} =")))
        .collect();
    assert!(lacking.is_empty(), "no such messages: {lacking:?}");
}
