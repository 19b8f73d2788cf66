//! Source files for the sandbox.

use std::path::Path;

use podhradi_arena::{Script, ScriptLanguage, script_files};
use podhradi_game::decode_text;

use crate::failure::Failure;
use crate::input;

/// The script in a `.py` or `.js` file, or those in a folder. Each is named after its file, with
/// the extension only where that tells two apart.
pub fn read(path: &Path) -> Result<Vec<(String, Script)>, Failure> {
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
    files
        .iter()
        .map(|file| Ok((name(file), read_file(file)?)))
        .collect()
}

pub fn read_file(path: &Path) -> Result<Script, Failure> {
    let language = ScriptLanguage::of_path(path);
    let language = language.ok_or_else(|| Failure::in_file(path, "this is no .py or .js file"))?;
    let script = Script::new(language, decode_text(&input::read(path)?));
    script.map_err(|cause| Failure::in_file(path, cause))
}
