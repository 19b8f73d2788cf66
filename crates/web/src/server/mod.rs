//! Starting the server.

mod listener;
mod options;

use tokio::runtime::Runtime;

pub use options::Options;

use crate::access::{Access, Links, PublicUrl};
use crate::app::App;
use crate::start_error::StartError;
use crate::store::{FolderLock, Store, settings};
use crate::{limits, routes};
use listener::Listener;

/// A server that holds its data folder and its port, ready to [`run`](Server::run).
pub struct Server {
    runtime: Runtime,
    app: App,
    listener: Listener,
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
            address: FolderLock::holder(folder),
        })?;
        let store = Store::open(folder).map_err(data_error)?;
        let runtime = Runtime::new().map_err(StartError::Threads)?;
        let key = runtime
            .block_on(settings::host_key(&store))
            .map_err(data_error)?;
        let invited = runtime
            .block_on(settings::invitation_stands(&store))
            .map_err(data_error)?;
        let shared = options.share || invited;

        // Many systems allow only 256 or 1,024 files. If this fails, we serve fewer people.
        let _ = rlimit::increase_nofile_limit(2 * (limits::SOCKETS + limits::CONNECTIONS) as u64);
        let (listener, switch) = runtime.block_on(Listener::bind(options.port, shared))?;
        let access = Access::new(key, listener.port(), shared, public, switch);
        lock.announce(&access.links().address);
        let app = App::new(store, access, options.bots);
        Ok(Self {
            runtime,
            app,
            listener,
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

    /// Serves until the process ends. Every move is stored before it is shown, so any end is safe.
    /// `on_sharing` hears the new links whenever the host starts or stops sharing.
    pub fn run(self, on_sharing: impl Fn(&Links) + Send + 'static) {
        let app = self.app.clone();
        let mut changes = app.access.changes();
        self.runtime.spawn(async move {
            while changes.changed().await.is_ok() {
                on_sharing(&app.access.links());
            }
        });
        self.runtime
            .block_on(self.listener.serve(routes::router(self.app)));
    }
}
