//! The application's sandbox.

use std::sync::Arc;
use std::time::Duration;

use podhradi_app::shell::Sandbox;
use podhradi_arena::{BotFactory, Script, ScriptError, ScriptLanguage, SolverRun};
use podhradi_sandbox::ScriptBot;

/// Runs each bot in a confined process.
pub struct Processes;

impl Sandbox for Processes {
    fn check(&self, language: ScriptLanguage) -> Result<(), ScriptError> {
        podhradi_sandbox::check(language)
    }

    fn load(&self, script: Script) -> Result<Arc<dyn BotFactory>, ScriptError> {
        Ok(Arc::new(ScriptBot::new(script)?))
    }

    fn solve(&self, script: &Script, text: &str, through_walls: bool, time: Duration) -> SolverRun {
        podhradi_sandbox::solve(script, text, through_walls, time)
    }
}
