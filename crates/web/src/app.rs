//! What every request shares. A handler asks for the fields that it uses, each as a `State`.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::extract::FromRef;
use podhradi_arena::BotCommand;
use tokio::sync::Semaphore;

use crate::bots::Bots;
use crate::limits;
use crate::searches::Searches;
use crate::server::Access;
use crate::store::Store;
use crate::table::OpenTables;
use crate::tournament::Runs;

pub type Router = axum::Router<App>;
/// The argument by which a handler gets the [`App`].
pub type Shared = axum::extract::State<App>;

#[derive(Clone, FromRef)]
pub struct App {
    pub store: Store,
    pub access: Arc<Access>,
    pub tables: Arc<OpenTables>,
    pub tournaments: Arc<Runs>,
    pub bots: Bots,
    pub sockets: Arc<Semaphore>,
    pub searches: Searches,
}

impl App {
    pub fn new(store: Store, access: Access, bots: BTreeMap<String, BotCommand>) -> Self {
        Self {
            store,
            access: Arc::new(access),
            tables: Arc::default(),
            tournaments: Arc::default(),
            bots: Bots::new(bots),
            sockets: Arc::new(Semaphore::new(limits::SOCKETS)),
            searches: Searches::default(),
        }
    }
}
