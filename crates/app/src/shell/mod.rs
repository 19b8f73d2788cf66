//! All that the application asks of the place where it runs.

mod channel;
mod database;
mod network;
pub(crate) mod runtime;
mod sandbox;

use std::collections::BTreeMap;
use std::sync::Arc;

use podhradi_arena::BotFactory;

use crate::store::Store;

pub use channel::{Channel, ChannelRequest};
pub use database::{Change, Copies, Database, Query, commit};
pub use network::{Admission, Network};
pub use runtime::Runtime;
pub use sandbox::Sandbox;

/// What a [`Service`](crate::Service) is opened with.
#[derive(Clone)]
pub struct Shell {
    /// The clock, timers and threads. A process keeps the first that it is given.
    pub runtime: &'static dyn Runtime,
    /// The store, over the shell's [`Database`].
    pub store: Store,
    /// Who can reach the application.
    pub network: Arc<dyn Network>,
    /// Where people's scripts run.
    pub sandbox: &'static dyn Sandbox,
    /// The outside bots to offer, by name.
    pub bots: BTreeMap<String, Arc<dyn BotFactory>>,
}
