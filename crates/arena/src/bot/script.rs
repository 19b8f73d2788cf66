use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// What a [`Script`] is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ScriptLanguage {
    /// In QuickJS, which is built in.
    JavaScript,
    /// In the machine's own CPython.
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
}

/// Source code that the sandbox can run. It is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Script {
    language: ScriptLanguage,
    source: Arc<str>,
}

/// Why source code cannot even be tried.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "_schema", derive(schemars::JsonSchema))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum ScriptError {
    /// It is longer than [`Script::SOURCE_BYTES`].
    #[error("a bot's source may have up to {kibibytes} KiB")]
    TooLarge {
        /// The limit.
        kibibytes: usize,
    },
    /// No Python was found.
    #[error(
        "Python bots need Python 3.10 or later, and no Python was found; install it from \
        python.org, name it in PODHRADI_PYTHON, or write the bot in JavaScript"
    )]
    NoPython,
    /// The Python that was found does not run.
    #[error(
        "Python bots cannot run, because `{program}` fails: {cause}; repair that \
        Python, name another in PODHRADI_PYTHON, or write the bot in JavaScript"
    )]
    PythonFails {
        /// Its command.
        program: String,
        /// What went wrong.
        cause: String,
    },
    /// The Python that was found is too old.
    #[error(
        "Python bots need Python 3.10 or later, and `{program}` is {version}; install a newer \
        one from python.org, name it in PODHRADI_PYTHON, or write the bot in JavaScript"
    )]
    OldPython {
        /// Its command.
        program: String,
        /// Such as `3.9`.
        version: String,
    },
    /// The system does not hold a bot to its limits.
    #[error(
        "Python bots are refused, because this system cannot confine them: {cause}; use \
        a newer system (Linux needs 5.13 with Landlock), name another Python in PODHRADI_PYTHON, \
        or write the bot in JavaScript"
    )]
    Unconfined {
        /// What the check found.
        cause: String,
    },
    /// The site has not been able to fetch its Python.
    #[error("Python has to be downloaded once, and that has failed")]
    PythonNotFetched,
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

    /// Checks only its size. Errors in the code show when it runs.
    pub fn new(language: ScriptLanguage, source: impl AsRef<str>) -> Result<Self, ScriptError> {
        let source = source.as_ref();
        if source.len() > Self::SOURCE_BYTES {
            let kibibytes = Self::SOURCE_BYTES >> 10;
            return Err(ScriptError::TooLarge { kibibytes });
        }
        let source = source.into();
        Ok(Self { language, source })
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
