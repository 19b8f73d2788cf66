//! The bots that the application can start.

use std::collections::BTreeMap;
use std::sync::Arc;

use podhradi_arena::BotFactory;

use crate::shell::Sandbox;

#[derive(Clone)]
pub struct Bots {
    /// No request can add to these.
    outside: Arc<BTreeMap<String, Arc<dyn BotFactory>>>,
    pub sandbox: &'static dyn Sandbox,
}

impl Bots {
    pub fn new(
        outside: BTreeMap<String, Arc<dyn BotFactory>>,
        sandbox: &'static dyn Sandbox,
    ) -> Self {
        let outside = Arc::new(outside);
        Self { outside, sandbox }
    }

    pub fn get(&self, name: &str) -> Option<&Arc<dyn BotFactory>> {
        self.outside.get(name)
    }

    pub fn names(&self) -> Vec<&str> {
        self.outside.keys().map(String::as_str).collect()
    }
}
