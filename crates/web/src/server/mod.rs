//! Starting the server and deciding who gets in.

mod access;
pub mod guard;
mod listener;
mod options;
pub mod sharing;

use std::io;
use std::path::PathBuf;

use tokio::runtime::Runtime;

pub use access::{Access, Links};
pub use options::Options;

use crate::app::App;
use crate::store::{FolderLock, Store, StoreError, settings};
use crate::{limits, routes};
use access::PublicUrl;
use listener::Listener;

/// Why the server could not start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// Another server holds the data folder.
    #[error("Podhradí is already running with the data folder {}, at {address}", folder.display())]
    AlreadyRunning {
        /// The data folder.
        folder: PathBuf,
        /// Where the other server answers.
        address: String,
    },
    /// The data folder or its database cannot be used.
    #[error("cannot use the data folder {}: {cause}", folder.display())]
    Data {
        /// The data folder.
        folder: PathBuf,
        /// What is wrong with it.
        cause: String,
    },
    /// The port cannot be had.
    #[error("cannot listen on port {port}: {cause}")]
    Port {
        /// The port that was asked for.
        port: u16,
        /// The system's reason.
        cause: io::Error,
    },
    /// The public URL is not of the form that we can serve.
    #[error(
        "the public URL {0:?} must be a scheme and a host with no path, such as https://games.example.org"
    )]
    PublicUrl(String),
    /// The system gave us no threads.
    #[error("cannot start the server's threads: {0}")]
    Threads(io::Error),
}

impl StartError {
    pub(crate) fn data(folder: &std::path::Path, cause: StoreError) -> Self {
        Self::Data {
            folder: folder.to_owned(),
            cause: cause.to_string(),
        }
    }
}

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
