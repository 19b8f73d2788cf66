//! What a bot prints.

use serde::{Deserialize, Serialize};

/// One line that a bot has printed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Printed {
    /// The line of the bot's file that printed it, from 1, where that is known.
    pub line: Option<u32>,
    /// The text, without its line end.
    pub text: String,
}

impl Printed {
    /// The lines as one text, each with its line end.
    pub fn join(lines: &[Self]) -> String {
        lines.iter().flat_map(|line| [&line.text, "\n"]).collect()
    }
}

/// Shows as `line 3: text`.
impl std::fmt::Display for Printed {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.line {
            Some(line) => write!(formatter, "line {line}: {}", self.text),
            None => formatter.write_str(&self.text),
        }
    }
}

/// A bot's bytes as text that cannot steer a terminal.
pub fn printable(bytes: &[u8]) -> String {
    let shown = |character: &char| !character.is_control() || matches!(character, '\n' | '\t');
    let text = String::from_utf8_lossy(bytes);
    text.chars().filter(shown).collect()
}
