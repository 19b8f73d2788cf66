//! Starting and stopping the server.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use axum::middleware::from_fn;
use podhradi_app::shell::{Network, Shell};
use podhradi_app::{Service, Store};
use tokio::runtime::Runtime;

use crate::database::{DatabaseFile, FolderLock};
use crate::exposure::{Exposure, HostKey, Links, PublicUrl};
use crate::listener::PortListener;
use crate::location::Location;
use crate::runtime::Tokio;
use crate::sandbox::Processes;
use crate::sharing::sharing_stands;
use crate::{ServerOptions, StartError, limits, signals, websocket};

/// A server that holds its data folder and its port, ready to [`run`](Server::run).
pub struct Server {
    runtime: Runtime,
    app: Service,
    database: Arc<DatabaseFile>,
    exposure: Arc<Exposure>,
    listener: PortListener,
    folder: PathBuf,
    _lock: FolderLock,
}

impl Server {
    /// The port that is tried first when [`ServerOptions`] names none.
    pub const DEFAULT_PORT: u16 = crate::listener::DEFAULT_PORT;

    /// Opens the data folder and the port.
    pub fn start(options: ServerOptions) -> Result<Self, StartError> {
        let folder = &options.data;
        let data_error = |cause| StartError::data(folder, cause);
        let public = options
            .public_url
            .as_deref()
            .map(PublicUrl::parse)
            .transpose()?;
        let lock = FolderLock::acquire(folder)?;
        let database = DatabaseFile::open(folder).map_err(data_error)?;
        let store = Store::new(database.clone());
        let runtime = Runtime::new().map_err(StartError::Threads)?;
        let key = runtime.block_on(HostKey::of(&store, options.new_key));
        let here = Location::here();
        let invited = runtime.block_on(sharing_stands(&store, &here));
        let (key, invited) = (key.map_err(data_error)?, invited.map_err(data_error)?);
        let shared = options.share || invited;

        // Many systems allow only 256 or 1,024 files. If this fails, we serve fewer people.
        let _ = rlimit::increase_nofile_limit(2 * (limits::SOCKETS + limits::CONNECTIONS) as u64);
        let (listener, switch) = runtime.block_on(PortListener::bind(options.port, shared))?;
        let exposure = Exposure::new(key, listener.port(), shared, public, switch, store.clone());
        let exposure = Arc::new(exposure);
        if !options.share {
            runtime.spawn(exposure.clone().stop_elsewhere(here));
        }
        let app = runtime.block_on(Service::open(Shell {
            runtime: &Tokio,
            store,
            network: exposure.clone(),
            sandbox: &Processes,
            bots: options.bots,
        }));
        announce(folder, &exposure.links());
        Ok(Self {
            app: app.map_err(data_error)?,
            runtime,
            database,
            exposure,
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
        self.exposure.links()
    }

    /// The links of the server that holds a data folder.
    pub fn links_at(folder: &Path) -> Links {
        let (address, private) = FolderLock::holder(folder);
        Links {
            address,
            is_open: false,
            guests: None,
            private,
        }
    }

    /// Serves until Ctrl-C, TERM or a closed terminal. It then closes the database, and ends every
    /// bot of this process for good. Every move is stored before it is shown, so any other end is
    /// safe too.
    ///
    /// `on_ready` is called once those signals are being caught. `on_sharing` hears the new links
    /// whenever the host starts or stops sharing.
    pub fn run(
        self,
        on_ready: impl FnOnce(),
        on_sharing: impl Fn(&Links) + Send + 'static,
    ) -> io::Result<()> {
        let stop = {
            let _inside = self.runtime.enter();
            signals::stop_request()?
        };
        on_ready();
        let mut changes = self.exposure.changes();
        self.runtime.spawn(async move {
            while changes.changed().await.is_ok() {
                announce(&self.folder, &self.exposure.links());
                on_sharing(&self.exposure.links());
            }
        });
        let router = self.app.router().layer(from_fn(websocket::upgrade));
        self.runtime.block_on(async {
            tokio::select! {
                () = self.listener.serve(router) => {}
                () = stop => {}
            }
        });
        self.runtime.block_on(self.app.suspend());
        // Tables go first, so that their bots can wind up. No search is worth waiting for.
        self.runtime.shutdown_timeout(Duration::from_secs(1));
        self.database.close();
        podhradi_sandbox::end_bots_for_exit();
        Ok(())
    }
}

fn announce(folder: &Path, links: &Links) {
    FolderLock::announce(folder, &links.address, links.private.as_deref());
}
