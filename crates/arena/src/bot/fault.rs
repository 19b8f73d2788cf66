use serde::Serialize;

/// Why a bot forfeits a game, and what it last wrote to standard error.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{reason}")]
#[non_exhaustive]
pub struct Fault {
    /// What went wrong.
    #[serde(flatten)]
    pub reason: FaultReason,
    /// The end of the bot's standard error, without control characters but for line ends and tabs.
    pub stderr: String,
}

impl From<FaultReason> for Fault {
    fn from(reason: FaultReason) -> Self {
        Self {
            reason,
            stderr: String::new(),
        }
    }
}

/// What a bot did wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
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
}
