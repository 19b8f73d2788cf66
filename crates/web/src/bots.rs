//! The outside bots that the server was started with. No request can add to them.

use std::collections::BTreeMap;
use std::sync::Arc;

use podhradi_arena::BotFactory;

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
