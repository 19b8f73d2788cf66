//! Starting the server.

mod connection;
mod listener;
mod options;
mod signals;

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tokio::runtime::Runtime;

pub use options::Options;

use crate::access::{Access, Links, PublicUrl, network};
use crate::app::App;
use crate::household::Household;
use crate::start_error::StartError;
use crate::store::{FolderLock, Store, StoreError, games, settings};
use crate::{limits, routes};
use listener::Listener;

/// A server that holds its data folder and its port, ready to [`run`](Server::run).
pub struct Server {
    runtime: Runtime,
    app: App,
    listener: Listener,
    folder: PathBuf,
    _lock: FolderLock,
}

impl Server {
    /// The port that is tried first when [`Options`] names none.
    pub const DEFAULT_PORT: u16 = 7345;

    /// Opens the data folder and the port.
    pub fn start(options: Options) -> Result<Self, StartError> {
        let folder = &options.data;
        let data_error = |cause| StartError::data(folder, cause);
        let public = options
            .public_url
            .as_deref()
            .map(PublicUrl::parse)
            .transpose()?;
        let lock = FolderLock::acquire(folder).map_err(data_error)?;
        let lock = lock.ok_or_else(|| StartError::AlreadyRunning {
            folder: folder.clone(),
            address: FolderLock::holder(folder).0,
        })?;
        let store = Store::open(folder).map_err(data_error)?;
        let runtime = Runtime::new().map_err(StartError::Threads)?;
        let (key, invited, household) = runtime.block_on(recall(&store)).map_err(data_error)?;
        let shared = options.share || invited;

        // Many systems allow only 256 or 1,024 files. If this fails, we serve fewer people.
        let _ = rlimit::increase_nofile_limit(2 * (limits::SOCKETS + limits::CONNECTIONS) as u64);
        let (listener, switch) = runtime.block_on(Listener::bind(options.port, shared))?;
        let access = Access::new(key, listener.port(), shared, public, switch);
        announce(folder, &access.links());
        let app = App::new(store, access, household, options.bots);
        let app = runtime.block_on(app).map_err(data_error)?;
        runtime.spawn(app.class.league.clone().take_up());
        Ok(Self {
            runtime,
            app,
            listener,
            folder: options.data,
            _lock: lock,
        })
    }

    /// The port that it listens on.
    pub fn port(&self) -> u16 {
        self.listener.port()
    }

    /// The addresses to print.
    pub fn links(&self) -> Links {
        self.app.access.links()
    }

    /// The links of the server that holds a data folder.
    #[doc(hidden)]
    pub fn links_at(folder: &Path) -> Links {
        let (address, private) = FolderLock::holder(folder);
        Links {
            address,
            guests: None,
            private,
        }
    }

    /// Serves until the process ends. Every move is stored before it is shown, so any end is safe.
    /// `on_sharing` hears the new links whenever the host starts or stops sharing.
    pub fn run(self, on_sharing: impl Fn(&Links) + Send + 'static) {
        self.run_until(std::future::pending(), on_sharing);
    }

    /// Like [`run`](Self::run), but Ctrl-C, TERM or a closed terminal makes it close the database,
    /// end every bot of this process for good, and return. `on_ready` is called once those are
    /// being caught.
    #[doc(hidden)]
    pub fn run_until_stopped(
        self,
        on_ready: impl FnOnce(),
        on_sharing: impl Fn(&Links) + Send + 'static,
    ) -> io::Result<()> {
        let stop = {
            let _inside = self.runtime.enter();
            signals::stop_request()?
        };
        on_ready();
        self.run_until(stop, on_sharing);
        podhradi_sandbox::end_bots_for_exit();
        Ok(())
    }

    fn run_until(
        self,
        stop: impl Future<Output = ()>,
        on_sharing: impl Fn(&Links) + Send + 'static,
    ) {
        let (access, store) = (self.app.access.clone(), self.app.store.clone());
        let (league, tournaments) = (self.app.class.league.clone(), self.app.tournaments.clone());
        let mut changes = access.changes();
        self.runtime.spawn(async move {
            while changes.changed().await.is_ok() {
                announce(&self.folder, &access.links());
                on_sharing(&access.links());
            }
        });
        self.runtime.block_on(async {
            tokio::select! {
                () = self.listener.serve(routes::router(self.app)) => {}
                () = stop => {}
            }
        });
        league.suspend();
        tournaments.suspend();
        // Tables go first, so that their bots can wind up. No search is worth waiting for.
        self.runtime.shutdown_timeout(Duration::from_secs(1));
        store.close();
    }
}

/// The host's key, whether we are still shared, and the people.
async fn recall(store: &Store) -> Result<(String, bool, Household), StoreError> {
    let (sweeper, leftovers) = (store.clone(), store.read(games::hidden).await?);
    tokio::spawn(async move { games::sweep(&sweeper, leftovers).await });
    Ok((
        settings::lasting_token(store, "host-key").await?,
        settings::sharing_stands(store, network::best_address()).await?,
        Household::open(store.clone()).await?,
    ))
}

fn announce(folder: &Path, links: &Links) {
    FolderLock::announce(folder, &links.address, links.private.as_deref());
}
