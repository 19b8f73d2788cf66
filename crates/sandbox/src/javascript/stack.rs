//! The calls within the bot's file, read from QuickJS's stack traces.

use podhradi_arena::Call;
use rquickjs::{Ctx, Exception};

use crate::script::cleaning::excerpt;

/// What a trace calls the bot's file.
pub const FILE_NAME: &str = "bot";
/// QuickJS traces no more than these innermost calls.
pub const MOST_FRAMES: u32 = 64;

#[derive(Clone, Default)]
pub struct Stack(pub String);

impl Stack {
    pub fn here(context: &Ctx<'_>) -> Self {
        let error = Exception::from_message(context.clone(), "").ok();
        Self(error.and_then(|error| error.stack()).unwrap_or_default())
    }

    /// The innermost line of the bot's file.
    pub fn line(&self) -> Option<u32> {
        self.0.lines().find_map(line_of)
    }

    /// The line that called a function of ours, unless the language itself did.
    pub fn line_of_caller(&self) -> Option<u32> {
        line_of(self.0.lines().next()?)
    }

    pub fn is_matching_a_pattern(&self) -> bool {
        let mut builtins = self.0.lines().take_while(|frame| line_of(frame).is_none());
        builtins.any(|frame| frame.contains("at exec ") || frame.contains("at [Symbol.replace]"))
    }

    /// Outermost first.
    pub fn calls(&self) -> Vec<Call> {
        let call = |frame: &str| {
            // A syntax error has a line, but no function.
            let (function, _) = frame.trim().strip_prefix("at ")?.rsplit_once(" (")?;
            let function = if function == "<eval>" { "" } else { function };
            Some(Call {
                function: excerpt(function),
                line: line_of(frame)?,
            })
        };
        self.0.lines().rev().filter_map(call).collect()
    }
}

/// A frame is `at choose (bot:3:14)`, or `at bot:3:14`.
pub fn line_of(frame: &str) -> Option<u32> {
    let mut place = frame.rsplit([' ', '(']).next()?.split(':');
    place.next().filter(|&file| file == FILE_NAME)?;
    place.next()?.parse().ok()
}
