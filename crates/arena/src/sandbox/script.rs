use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::protocol;

/// What a [`Script`] is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ScriptLanguage {
    /// Always built in.
    JavaScript,
    /// Built in with the feature `python-bots`.
    Python,
}

impl ScriptLanguage {
    /// The language that a file's extension names, in any letter case.
    pub fn of_path(path: impl AsRef<Path>) -> Option<Self> {
        let extension = path.as_ref().extension()?;
        let is_it = |language: &Self| extension.eq_ignore_ascii_case(language.extension());
        [Self::JavaScript, Self::Python].into_iter().find(is_it)
    }

    /// Without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::JavaScript => "js",
            Self::Python => "py",
        }
    }

    /// Whether this program can run it.
    pub fn is_available(self) -> bool {
        protocol::launcher().is_some_and(|launcher| self != Self::Python || launcher.has_python)
    }
}

/// Source code that the [`Sandbox`](crate::Sandbox) can run. It is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Script {
    language: ScriptLanguage,
    source: Arc<str>,
}

/// Why source code cannot even be tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ScriptError {
    /// It is longer than [`Script::SOURCE_BYTES`].
    #[error("a bot's source may have up to {kibibytes} KiB")]
    TooLarge {
        /// The limit.
        kibibytes: usize,
    },
    /// The program was built without Python.
    #[error(
        "this build of Podhradí has no Python; build it with `--features python-bots`, \
        or write the bot in JavaScript"
    )]
    NoPython,
    /// The arena is part of a program that has no interpreters.
    #[error("this program has no sandbox; run the bot with podhradi")]
    NoSandbox,
}

impl Script {
    /// The longest source.
    pub const SOURCE_BYTES: usize = 256 << 10;
    /// The most memory that it may take, beyond the interpreter's own.
    pub const MEMORY_BYTES: usize = 64 << 20;
    /// The most that one call may print.
    pub const OUTPUT_BYTES: usize = 64 << 10;
    /// What a bot has for starting, beyond the time for an answer.
    pub(crate) const START_TIME: Duration = Duration::from_secs(5);

    /// Checks only that it can be tried. Errors in the code show when it runs.
    pub fn new(language: ScriptLanguage, source: impl AsRef<str>) -> Result<Self, ScriptError> {
        let source = source.as_ref();
        match protocol::launcher() {
            _ if source.len() > Self::SOURCE_BYTES => Err(ScriptError::TooLarge {
                kibibytes: Self::SOURCE_BYTES >> 10,
            }),
            None => Err(ScriptError::NoSandbox),
            Some(_) if !language.is_available() => Err(ScriptError::NoPython),
            Some(_) => Ok(Self {
                language,
                source: source.into(),
            }),
        }
    }

    /// What it is written in.
    pub fn language(&self) -> ScriptLanguage {
        self.language
    }

    /// Its text.
    pub fn source(&self) -> &str {
        &self.source
    }
}

/// The `.js` and `.py` files in a folder, by name. Hidden ones, which archives from macOS and
/// editors leave, are not among them.
pub fn script_files(folder: impl AsRef<Path>) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(folder)? {
        let entry = entry?;
        let (path, is_hidden) = (
            entry.path(),
            entry.file_name().as_encoded_bytes().starts_with(b"."),
        );
        if !is_hidden && ScriptLanguage::of_path(&path).is_some() && path.is_file() {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}
