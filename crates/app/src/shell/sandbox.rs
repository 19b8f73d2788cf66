//! Where the code that people send in is run.

use std::sync::Arc;
use std::time::Duration;

use podhradi_arena::{BotFactory, Script, ScriptError, ScriptLanguage, SolverRun};

/// Makes bots of scripts that nobody has vouched for. A call may block for a moment.
pub trait Sandbox: Sync {
    /// Fails if `language` cannot run here.
    fn check(&self, language: ScriptLanguage) -> Result<(), ScriptError>;

    /// Fails as [`check`](Self::check) does. Errors in the code show when it runs.
    fn load(&self, script: Script) -> Result<Arc<dyn BotFactory>, ScriptError>;

    /// Calls the script's `solve` with fresh globals, and blocks for up to `time`.
    fn solve(&self, script: &Script, text: &str, through_walls: bool, time: Duration) -> SolverRun;
}
