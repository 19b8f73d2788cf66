//! What every request shares.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::http::StatusCode;
use podhradi_arena::BotCommand;
use tokio::sync::Semaphore;

use crate::limits;
use crate::refusal::Refusal;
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
    searches: Arc<Semaphore>,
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
            searches: Arc::new(Semaphore::new(limits::SEARCHES)),
        }
    }

    /// Runs long work on a thread of its own, or refuses at once if too much of it is running.
    pub async fn search<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let permit = (self.searches.clone().try_acquire_owned())
            .map_err(|_| Refusal::new(StatusCode::TOO_MANY_REQUESTS, "refused-busy"))?;
        let counted = move || {
            let _permit = permit;
            work()
        };
        Ok(tokio::task::spawn_blocking(counted).await?)
    }
}
