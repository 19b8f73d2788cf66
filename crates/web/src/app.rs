//! What every request shares. A handler asks for the fields that it uses, each as a `State`.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::extract::FromRef;
use podhradi_arena::BotCommand;

use crate::access::Access;
use crate::bots::Bots;
use crate::searches::Searches;
use crate::store::Store;
use crate::table::Tables;
use crate::tournament::Runs;

pub type Router = axum::Router<App>;
/// The argument by which a handler gets the [`App`].
pub type Shared = axum::extract::State<App>;

#[derive(Clone, FromRef)]
pub struct App {
    pub store: Store,
    pub access: Arc<Access>,
    pub tables: Tables,
    pub tournaments: Arc<Runs>,
    pub bots: Bots,
    pub searches: Searches,
}

impl App {
    pub fn new(store: Store, access: Access, bots: BTreeMap<String, BotCommand>) -> Self {
        let (bots, searches) = (Bots::new(bots), Searches::default());
        Self {
            tables: Tables::new(store.clone(), bots.clone(), searches.clone()),
            store,
            access: Arc::new(access),
            tournaments: Arc::default(),
            bots,
            searches,
        }
    }
}
