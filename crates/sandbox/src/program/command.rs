use std::str::FromStr;

/// An outside bot: a program and its arguments. Nothing confines it, so it can do whatever its
/// user can.
///
/// No shell runs it. Quotes keep words together. A backslash escapes the next character, except
/// on Windows, where it is part of a path.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BotCommand {
    pub(super) program: String,
    pub(super) arguments: Vec<String>,
    pub(super) echoes_stderr: bool,
}

/// Why a text is not a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CommandError {
    /// It names no program.
    #[error("the command is empty; write it like \"exec:python3 bot.py\"")]
    Empty,
    /// It ends inside quotes or after a backslash.
    #[error("the command has an unclosed quote or ends in a backslash")]
    Unclosed,
}

impl BotCommand {
    /// Copies the bot's standard error to our standard error as it comes.
    #[must_use]
    pub fn echo_stderr(self, echoes_stderr: bool) -> Self {
        Self {
            echoes_stderr,
            ..self
        }
    }
}

/// Reads a command, with or without `exec:` before it.
impl FromStr for BotCommand {
    type Err = CommandError;

    fn from_str(text: &str) -> Result<Self, CommandError> {
        let text = text.strip_prefix("exec:").unwrap_or(text);
        let words = if cfg!(windows) {
            split_keeping_backslashes(text)
        } else {
            shlex::split(text)
        };
        let mut words = words.ok_or(CommandError::Unclosed)?.into_iter();
        let program = words.next().filter(|program| !program.is_empty());
        Ok(Self {
            program: program.ok_or(CommandError::Empty)?,
            arguments: words.collect(),
            echoes_stderr: false,
        })
    }
}

/// No command can hold a zero byte, so it stands in for the backslash during the split.
fn split_keeping_backslashes(text: &str) -> Option<Vec<String>> {
    let words = shlex::split(&text.replace('\\', "\0"))?;
    Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_keep_words_together() {
        let command: BotCommand = r#"exec:python3 "my bot.py" 'a b'"#.parse().unwrap();
        assert_eq!(command.program, "python3");
        assert_eq!(command.arguments, ["my bot.py", "a b"]);
    }

    #[test]
    fn windows_paths_keep_their_backslashes() {
        assert_eq!(
            split_keeping_backslashes(r#""C:\Program Files\py.exe" \\class\bots\new.py "out\""#)
                .unwrap(),
            [r"C:\Program Files\py.exe", r"\\class\bots\new.py", r"out\"]
        );
    }

    #[test]
    fn an_empty_or_unclosed_command_is_refused() {
        for empty in ["exec:", "exec:  ", "exec:''"] {
            assert_eq!(empty.parse::<BotCommand>(), Err(CommandError::Empty));
        }
        assert_eq!("bot 'a".parse::<BotCommand>(), Err(CommandError::Unclosed));
    }
}
