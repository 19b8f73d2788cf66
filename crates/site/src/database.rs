//! The SQLite file in the browser's private file system.

use std::sync::{Arc, Mutex};

use podhradi_app::shell::{Change, Copies, Database, Query, Runtime, commit};
use podhradi_app::{StoreError, migrate, refuse_newer};
use rusqlite::Connection;

use crate::files::Files;
use crate::runtime::{Workers, lock};

struct BrowserDatabase {
    connection: Arc<Mutex<Connection>>,
    copies: Option<Arc<dyn Copies>>,
}

/// With no `folder`, SQLite's file is in memory.
pub async fn open(folder: Option<&str>) -> Result<Arc<dyn Database>, StoreError> {
    let copies: Option<Arc<dyn Copies>> = match folder {
        Some(folder) => Some(Arc::new(Files::install(folder).await?)),
        None => None,
    };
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
    migrate(&mut connection, copies.as_deref())?;
    let connection = Arc::new(Mutex::new(connection));
    Ok(Arc::new(BrowserDatabase { connection, copies }))
}

impl BrowserDatabase {
    /// As a task, since only the tasks' worker holds the files. Tasks start in order.
    fn with_connection(&self, work: impl FnOnce(&mut Connection) + Send + 'static) {
        let connection = self.connection.clone();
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

    fn copies(&self) -> Option<Arc<dyn Copies>> {
        self.copies.clone()
    }
}
