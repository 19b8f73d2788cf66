//! What every request shares.

use std::collections::BTreeMap;
use std::sync::Arc;

use podhradi_arena::BotCommand;
use tokio::sync::Semaphore;

use crate::limits;
use crate::searches::Searches;
use crate::server::Access;
use crate::store::Store;
use crate::table::OpenTables;
use crate::tournament::Runs;

pub type Router = axum::Router<Arc<App>>;
/// The argument by which a handler gets the [`App`].
pub type Shared = axum::extract::State<Arc<App>>;

pub struct App {
    pub store: Store,
    pub access: Access,
    pub tables: OpenTables,
    pub tournaments: Runs,
    /// The commands of outside bots by name. Only whoever starts the server can fill this.
    pub bots: BTreeMap<String, BotCommand>,
    pub sockets: Arc<Semaphore>,
    pub searches: Searches,
}

impl App {
    pub fn new(store: Store, access: Access, bots: BTreeMap<String, BotCommand>) -> Self {
        Self {
            store,
            access,
            tables: OpenTables::default(),
            tournaments: Runs::default(),
            bots,
            sockets: Arc::new(Semaphore::new(limits::SOCKETS)),
            searches: Searches::default(),
        }
    }
}
