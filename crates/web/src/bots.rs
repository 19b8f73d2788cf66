//! The outside bots that the server was started with. No request can add to them.

use std::collections::BTreeMap;
use std::sync::Arc;

use podhradi_arena::{BotFactory, Script};
use podhradi_pages::language::Language;
use podhradi_pages::refusal::Refusal;
use podhradi_sandbox::ScriptBot;

/// A pupil's script, if its language can run here.
pub fn sandboxed(script: Script, language: Language) -> Result<Arc<dyn BotFactory>, Refusal> {
    match ScriptBot::new(script) {
        Ok(bot) => Ok(Arc::new(bot)),
        Err(error) => Err(Refusal::bad_input(
            language.explain("tournament-script", &error),
        )),
    }
}

#[derive(Clone)]
pub struct Bots(Arc<BTreeMap<String, Arc<dyn BotFactory>>>);

impl Bots {
    pub fn new(commands: BTreeMap<String, Arc<dyn BotFactory>>) -> Self {
        Self(Arc::new(commands))
    }

    pub fn get(&self, name: &str) -> Option<&Arc<dyn BotFactory>> {
        self.0.get(name)
    }

    pub fn names(&self) -> Vec<&str> {
        self.0.keys().map(String::as_str).collect()
    }
}
