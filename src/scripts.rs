//! Source files for the sandbox.

use std::io;
use std::path::{Path, PathBuf};

use podhradi_arena::{Script, ScriptLanguage};
use podhradi_game::decode_text;
use podhradi_sandbox::ScriptBot;

use crate::failure::Failure;
use crate::input;

/// The `.py` or `.js` file, or those in a folder.
///
/// Each is named after its file, with the extension only where that tells two apart.
pub fn list(path: &Path) -> Result<Vec<(String, PathBuf)>, Failure> {
    let files = match path.is_dir() {
        true => script_files(path).map_err(|cause| Failure::in_file(path, cause))?,
        false => vec![path.to_owned()],
    };
    if files.is_empty() {
        return Err(Failure::in_file(path, "this folder has no .py or .js file"));
    }
    let name = |file: &Path| {
        let namesakes = files
            .iter()
            .filter(|other| other.file_stem() == file.file_stem());
        let name = if namesakes.count() > 1 {
            file.file_name()
        } else {
            file.file_stem()
        };
        name.unwrap_or_default()
            .to_string_lossy()
            .replace(char::is_control, " ")
    };
    Ok(files
        .iter()
        .map(|file| (name(file), file.clone()))
        .collect())
}

/// By name. Hidden ones, which archives from macOS and editors leave, are not among them.
fn script_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(folder)? {
        let entry = entry?;
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        let path = entry.path();
        if !is_hidden && ScriptLanguage::of_path(&path).is_some() && path.is_file() {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}

pub fn read_file(path: &Path) -> Result<ScriptBot, Failure> {
    let language = ScriptLanguage::of_path(path);
    let language = language.ok_or_else(|| Failure::in_file(path, "this is no .py or .js file"))?;
    // One pupil's empty file is that pupil's fault, and must not hold up the class.
    let is_empty = path
        .metadata()
        .is_ok_and(|about| about.is_file() && about.len() == 0);
    let bytes = if is_empty {
        Vec::new()
    } else {
        input::read(path)?
    };
    let script = Script::new(language, decode_text(&bytes)).and_then(ScriptBot::new);
    script.map_err(|cause| Failure::in_file(path, cause))
}

/// Parts `NAME=PROGRAM`. An equals sign after a colon belongs to a command or a path.
pub fn split_name(text: &str) -> (Option<&str>, &str) {
    let named = text.split_once('=').filter(|_| !Path::new(text).exists());
    let named = named.filter(|(name, _)| !name.contains(':') && !name.trim().is_empty());
    named.map_or((None, text), |(name, program)| (Some(name), program))
}

/// What a script from `path` is called, where that argument may have been `given` a name.
pub fn full_name(given: Option<&str>, path: &Path, own_name: String) -> String {
    match given {
        None => own_name,
        Some(name) if path.is_dir() => format!("{name}/{own_name}"),
        Some(name) => name.to_owned(),
    }
}
