//! The SQLite file in the browser's private file system.

use std::sync::{Arc, Mutex};

use podhradi_app::shell::{Change, Database, Query, Runtime, commit};
use podhradi_app::{StoreError, migrate, refuse_newer};
use rusqlite::Connection;
use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_vfs::sahpool::{OpfsSAHPoolCfgBuilder, install};

use crate::runtime::{Workers, lock};

struct BrowserDatabase(Arc<Mutex<Connection>>);

/// With no `folder`, SQLite's file is in memory.
pub async fn open(folder: Option<&str>) -> Result<Arc<dyn Database>, StoreError> {
    if let Some(folder) = folder {
        let pool = OpfsSAHPoolCfgBuilder::new().directory(folder).build();
        let installed = install::<WasmOsCallback>(&pool, true).await;
        installed.map_err(|error| StoreError::Other(error.to_string()))?;
    }
    let mut connection = Connection::open("podhradi.sqlite")?;
    // Only so does the log work without shared memory.
    connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    refuse_newer(&connection)?;
    // The program's size, since a backup is restored page by page.
    connection.pragma_update(None, "page_size", 4096)?;
    connection.pragma_update(None, "auto_vacuum", "FULL")?;
    connection.pragma_update(None, "journal_mode", "WAL")?;
    connection.pragma_update(None, "journal_size_limit", 4 << 20)?;
    connection.pragma_update(None, "synchronous", "FULL")?;
    migrate(&mut connection, None)?;
    Ok(Arc::new(BrowserDatabase(Arc::new(Mutex::new(connection)))))
}

impl BrowserDatabase {
    /// As a task, since only the tasks' worker holds the files. Tasks start in order.
    fn with_connection(&self, work: impl FnOnce(&mut Connection) + Send + 'static) {
        let connection = self.0.clone();
        Workers.spawn(Box::pin(async move { work(&mut lock(&connection)) }));
    }
}

impl Database for BrowserDatabase {
    fn read(&self, query: Query) {
        self.with_connection(|connection| query.run(connection));
    }

    fn write(&self, change: Change) {
        self.with_connection(|connection| commit(connection, vec![change]));
    }
}
