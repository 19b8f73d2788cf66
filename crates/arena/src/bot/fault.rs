use std::io;

use serde::{Deserialize, Serialize};

use super::reply;

/// Why a bot forfeits a game, and what it last wrote to standard error.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{reason}")]
#[non_exhaustive]
pub struct Fault {
    /// What went wrong.
    #[serde(flatten)]
    pub reason: FaultReason,
    /// The end of the bot's standard error, or of what a script printed for this decision, without
    /// control characters but for line ends and tabs.
    pub stderr: String,
    /// The question that it failed on, as one line of JSON.
    pub question: Option<String>,
    /// In a tournament, how many steps of the game's record lead to that question.
    pub step: Option<usize>,
}

impl Fault {
    pub(super) const STDERR_BYTES: usize = 2000;

    pub(crate) fn after(self, written: &str) -> Self {
        let start = written.ceil_char_boundary(written.len().saturating_sub(Self::STDERR_BYTES));
        let stderr = reply::printable(written[start..].trim_end().as_bytes());
        Self { stderr, ..self }
    }

    pub(crate) fn asked(self, question: String) -> Self {
        let question = Some(question);
        Self { question, ..self }
    }
}

impl From<FaultReason> for Fault {
    fn from(reason: FaultReason) -> Self {
        Self {
            reason,
            stderr: String::new(),
            question: None,
            step: None,
        }
    }
}

/// What a bot did wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "_schema", derive(schemars::JsonSchema))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FaultReason {
    /// The system would not run its program.
    #[error("cannot start `{program}`: {cause}")]
    CannotStart {
        /// The first word of the command.
        program: String,
        /// What the system said.
        cause: String,
    },
    /// It ended before it answered.
    #[error("exited with status {status} instead of answering")]
    Exited {
        /// Its exit status.
        status: i32,
    },
    /// A signal ended it, or it closed its output.
    #[error("crashed or closed its output instead of answering")]
    Crashed,
    /// It did not answer in time.
    #[error("timed out: no answer within {milliseconds} ms")]
    TimedOut {
        /// The time that it had.
        milliseconds: u64,
    },
    /// It wrote a very long line, several lines, or a line that nobody asked for.
    #[error("flooded its output: one short line is the whole answer, and it wrote {text:?}")]
    Flooded {
        /// The start of what it wrote.
        text: String,
    },
    /// Its answer is not an index of a move.
    #[error("answered {text:?}, which is not a number from 0 to {last}")]
    Nonsense {
        /// The start of what it wrote.
        text: String,
        /// The highest index that it could have given.
        last: usize,
    },
    /// A script has a syntax error, or raised an error that it did not catch.
    #[error("{kind}{}: {message}", in_line(line))]
    Raised {
        /// The error's class in its language, such as `NameError`.
        kind: String,
        /// What the interpreter said.
        message: String,
        /// The script's line, from 1, where that is known.
        line: Option<u32>,
    },
    /// A script lacks the function that is called.
    #[error("defines no function `{name}`")]
    NoFunction {
        /// The function.
        name: String,
    },
    /// A script's `choose` returned something else than a move or its index.
    #[error("returned {text}, which is neither one of `moves` nor its index")]
    NotAMove {
        /// The start of what it returned.
        text: String,
    },
    /// A script used up its processor time.
    #[error("timed out: still running after {milliseconds} ms{}", in_line(line))]
    Endless {
        /// The time that it had.
        milliseconds: u64,
        /// The script's line, from 1, where that is known.
        line: Option<u32>,
    },
    /// A script took more memory than the sandbox allows.
    #[error("ran out of memory{}", in_line(line))]
    OutOfMemory {
        /// The script's line, from 1, where that is known.
        line: Option<u32>,
    },
    /// A script's calls went too deep.
    #[error("recursion went too deep{}", in_line(line))]
    TooDeep {
        /// The script's line, from 1, where that is known.
        line: Option<u32>,
    },
    /// A script printed more in one call than the sandbox allows.
    #[error("printed too much output{}", in_line(line))]
    TooMuchOutput {
        /// The script's line, from 1, where that is known.
        line: Option<u32>,
    },
}

fn in_line(line: &Option<u32>) -> String {
    line.map_or(String::new(), |line| format!(" in line {line}"))
}

impl FaultReason {
    /// The line of a script at which it happened, from 1.
    pub fn line(&self) -> Option<u32> {
        match *self {
            Self::Raised { line, .. }
            | Self::Endless { line, .. }
            | Self::OutOfMemory { line }
            | Self::TooDeep { line }
            | Self::TooMuchOutput { line } => line,
            _ => None,
        }
    }

    /// Whether the sandbox had to stop the script.
    pub(crate) fn is_limit(&self) -> bool {
        matches!(
            self,
            Self::Endless { .. } | Self::OutOfMemory { .. } | Self::TooMuchOutput { .. }
        )
    }

    pub(crate) fn cannot_start(program: &str, error: &io::Error) -> Self {
        Self::CannotStart {
            program: program.to_owned(),
            cause: match error.kind() {
                io::ErrorKind::NotFound => "no such program".to_owned(),
                _ => error.to_string(),
            },
        }
    }
}
