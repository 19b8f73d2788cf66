use serde::{Deserialize, Serialize};

use super::{Printed, printable};

/// Why a bot forfeits a game, and what it last wrote to standard error.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{reason}")]
pub struct Fault {
    /// What went wrong.
    #[serde(flatten)]
    pub reason: FaultReason,
    /// The end of the bot's standard error, or of what a script printed for this decision, without
    /// control characters but for line ends and tabs.
    pub stderr: String,
    /// For each line of `stderr`, the line of the script that printed it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub printed_by: Vec<Option<u32>>,
    /// The calls within a script that led to it, outermost first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub calls: Vec<Call>,
    /// The question that it failed on, as one line of JSON.
    pub question: Option<String>,
    /// In a tournament, how many steps of the game's record lead to that question.
    pub step: Option<usize>,
}

/// A function of a script that was running.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    /// Its name, or nothing for the top level of the file.
    pub function: String,
    /// The line that it had reached, from 1.
    pub line: u32,
}

impl Fault {
    /// How much is kept of what the bot wrote.
    pub const STDERR_BYTES: usize = 2000;

    /// Keeps the end of what the bot has written.
    #[must_use]
    pub fn after(self, written: &str) -> Self {
        let start = written.ceil_char_boundary(written.len().saturating_sub(Self::STDERR_BYTES));
        let stderr = printable(written[start..].trim_end().as_bytes());
        Self { stderr, ..self }
    }

    /// Keeps the end of what a script has printed.
    #[must_use]
    pub fn after_printing(self, printed: &[Printed]) -> Self {
        let last = printed
            .iter()
            .rposition(|line| !line.text.trim().is_empty());
        let printed = &printed[..last.map_or(0, |last| last + 1)];
        let fault = self.after(&Printed::join(printed));
        let kept = &printed[printed.len().saturating_sub(fault.stderr.lines().count())..];
        let printed_by = kept.iter().map(|printed| printed.line).collect();
        Self {
            printed_by,
            ..fault
        }
    }

    /// Keeps the question that it failed on.
    #[must_use]
    pub fn asked(self, question: String) -> Self {
        let question = Some(question);
        Self { question, ..self }
    }

    /// The lines of `stderr`.
    pub fn printed(&self) -> Vec<Printed> {
        let printed = |(index, text): (usize, &str)| Printed {
            line: self.printed_by.get(index).copied().flatten(),
            text: text.to_owned(),
        };
        self.stderr.lines().enumerate().map(printed).collect()
    }
}

impl From<FaultReason> for Fault {
    fn from(reason: FaultReason) -> Self {
        Self {
            reason,
            stderr: String::new(),
            printed_by: Vec::new(),
            calls: Vec::new(),
            question: None,
            step: None,
        }
    }
}

/// What a bot did wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "_schema", derive(schemars::JsonSchema))]
#[serde(tag = "code", rename_all = "kebab-case")]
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
    #[error(
        "returned {text}, which is neither one of `moves` nor its index{}",
        lacks_return(text)
    )]
    NotAMove {
        /// The start of what it returned.
        text: String,
    },
    /// JavaScript read a field that our data does not have.
    #[error("read the field `{field}`{}, but the fields are: {}", in_line(line), known.join(", "))]
    UnknownField {
        /// What it asked for.
        field: String,
        /// The fields that there are.
        known: Vec<String>,
        /// The script's line, from 1, where that is known.
        line: Option<u32>,
    },
    /// JavaScript's `score` gave no number.
    #[error(
        "`score` returned {text}{}, which is not a number{}",
        in_line(line),
        lacks_return(text)
    )]
    NotAScore {
        /// The start of what it returned.
        text: String,
        /// The script's line, from 1, where that is known.
        line: Option<u32>,
    },
    /// It used up its time for the whole game.
    #[error("used up its {milliseconds} ms for the game{}", in_line(line))]
    OverBudget {
        /// Its budget.
        milliseconds: u64,
        /// The script's line, from 1, if it had to be stopped.
        line: Option<u32>,
    },
    /// A script used up its time for one call.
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

fn lacks_return(returned: &str) -> &'static str {
    match returned {
        "undefined" | "None" => " (is a `return` missing?)",
        _ => "",
    }
}

impl FaultReason {
    /// The line of a script at which it happened, from 1.
    pub fn line(&self) -> Option<u32> {
        match *self {
            Self::Raised { line, .. }
            | Self::UnknownField { line, .. }
            | Self::NotAScore { line, .. }
            | Self::OverBudget { line, .. }
            | Self::Endless { line, .. }
            | Self::OutOfMemory { line }
            | Self::TooDeep { line }
            | Self::TooMuchOutput { line } => line,
            _ => None,
        }
    }
}
