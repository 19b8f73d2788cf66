//! A pupil's code and its versions.

use podhradi_arena::{Script, ScriptLanguage};
use podhradi_game::decode_text;

use super::limits::SOURCE_BYTES;
use super::subject::Subject;
use crate::people::PersonId;
use crate::refusal::{Refusal, Refused};

pub fn script_language_of(extension: &str) -> Option<ScriptLanguage> {
    ScriptLanguage::of_path(format!("bot.{extension}"))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    /// The programming language.
    pub script_language: ScriptLanguage,
    pub source: String,
}

impl Code {
    pub fn new(extension: &str, source: String) -> Result<Self, Refusal> {
        let script_language =
            script_language_of(extension).ok_or_else(|| Refusal::bad_input("class-not-a-bot"))?;
        if source.len() > SOURCE_BYTES {
            return Err(
                Refusal::new(Refused::TooLarge, "class-too-long").detail(SOURCE_BYTES >> 10)
            );
        }
        Ok(Self {
            script_language,
            source,
        })
    }

    /// From a file, in whatever encoding and with whatever line ends.
    pub fn read(extension: &str, bytes: &[u8]) -> Result<Self, Refusal> {
        let text = decode_text(bytes).replace("\r\n", "\n");
        Self::new(extension, text.replace('\r', "\n"))
    }

    pub fn script(&self) -> Result<Script, Refusal> {
        Ok(Script::new(self.script_language, &self.source)?)
    }

    /// From 1, and trimmed.
    pub fn line(&self, number: u32) -> &str {
        let index = (number as usize).wrapping_sub(1);
        self.source.lines().nth(index).unwrap_or_default().trim()
    }
}

/// Code that was handed in, or a draft that was put aside when other code took its place.
#[derive(Clone, Debug)]
pub struct CodeVersion {
    pub id: i64,
    pub owner: PersonId,
    pub game: Subject,
    /// Only what was handed in has one.
    pub number: Option<u32>,
    pub script_language: ScriptLanguage,
    /// In seconds.
    pub age: i64,
}

impl CodeVersion {
    pub fn address(&self) -> String {
        format!("/class/versions/{}", self.id)
    }
}
