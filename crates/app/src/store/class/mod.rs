//! The class's bots, boards, rounds and assignments.

pub mod assignments;
pub mod boards;
pub mod bots;
pub mod hand_ins;
pub mod rounds;
pub mod tries;

use podhradi_arena::ScriptLanguage;
use podhradi_model::class::{Code, script_language_of};
use rusqlite::types::Type;
use rusqlite::{Error, Result, Row};
use serde::de::DeserializeOwned;

/// The store reports it as a damaged value.
fn bad_value(column: &str) -> Error {
    Error::InvalidColumnType(0, column.to_owned(), Type::Text)
}

fn script_language(row: &Row<'_>) -> Result<ScriptLanguage> {
    script_language_of(&row.get::<_, String>("extension")?).ok_or_else(|| bad_value("extension"))
}

fn code(row: &Row<'_>) -> Result<Code> {
    Ok(Code {
        script_language: script_language(row)?,
        source: row.get("source")?,
    })
}

/// NULL reads as `None`.
fn from_json<T: DeserializeOwned>(row: &Row<'_>, column: &str) -> Result<T> {
    let text: Option<String> = row.get(column)?;
    serde_json::from_str(text.as_deref().unwrap_or("null")).map_err(|_| bad_value(column))
}
