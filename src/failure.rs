//! How a command ends, and the exit status that follows.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};

use crate::wording::file_name;

/// How a command that ran to its end went. With several inputs, the greatest one counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Done = 0,
    NoSolution = 1,
    /// Some input was bad, and the command has already said why.
    BadInput = 2,
}

impl Outcome {
    pub fn exit_code(self) -> u8 {
        self as u8
    }
}

/// Why a command stopped early.
pub enum Failure {
    Message(String),
    /// Whoever read our output has had enough.
    ClosedPipe,
}

impl Failure {
    pub fn new(cause: impl Display) -> Self {
        Self::Message(cause.to_string())
    }

    pub fn in_file(path: &Path, cause: impl Display) -> Self {
        Self::new(format!("{}: {cause}", file_name(path)))
    }

    /// Prints the cause to standard error.
    pub fn print(&self) {
        const ERROR: Style = AnsiColor::Red.on_default().bold();
        if let Self::Message(message) = self {
            // With standard error closed there is nowhere left to complain.
            let _ = writeln!(anstream::stderr(), "{ERROR}error:{ERROR:#} {message}");
        }
    }

    pub fn report(self) -> u8 {
        self.print();
        match self {
            Self::Message(_) => Outcome::BadInput.exit_code(),
            Self::ClosedPipe => Outcome::Done.exit_code(),
        }
    }
}

/// For writes to standard output. Errors about files go through [`Failure::in_file`].
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::new(format!("cannot write the output: {error}")),
        }
    }
}
