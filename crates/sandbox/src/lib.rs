//! Bots as processes.
//!
//! A [`ScriptBot`] is one file of Python or JavaScript, in a process that the system confines. A
//! [`BotCommand`] is an outside program, which nothing confines. The arena takes either.

mod child;
mod confinement;
mod javascript;
mod meter;
mod program;
mod python;
mod script;
mod usage;

use podhradi_arena::{ScriptError, ScriptLanguage};

pub use child::end_bots_for_exit;
pub use confinement::{install, serve};
pub use program::{BotCommand, CommandError};
pub use python::prefer_python;
pub use script::{Reply, ScriptBot};

/// What a bot has for starting, beyond the time for an answer.
const START_TIME: std::time::Duration = std::time::Duration::from_secs(5);

/// Whether scripts in `language` can run here. The first call for Python takes a moment.
pub fn check(language: ScriptLanguage) -> Result<(), ScriptError> {
    match language {
        _ if !confinement::is_installed() => Err(ScriptError::NoSandbox),
        ScriptLanguage::JavaScript => Ok(()),
        ScriptLanguage::Python => python::check(),
    }
}
