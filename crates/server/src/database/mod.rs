//! The SQLite file in the user's data folder.

mod lock;
mod upkeep;
mod writer;

use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use podhradi_app::shell::{Change, Database, Query};
use podhradi_app::{StoreError, migrate, refuse_newer};
use rusqlite::{Connection, OpenFlags};

use upkeep::Upkeep;
use writer::DatabaseWriter;

pub use lock::FolderLock;

/// One connection writes and another reads, so that no query holds up a move.
pub struct DatabaseFile {
    writer: DatabaseWriter,
    reader: Arc<Mutex<Option<Connection>>>,
}

impl DatabaseFile {
    pub fn open(folder: &Path) -> Result<Arc<Self>, StoreError> {
        make_folder(folder)?;
        let path = folder.join("podhradi.sqlite");
        if path.exists() {
            // Through a read-only connection, so that a newer database stays untouched.
            refuse_newer(&Connection::open_with_flags(
                &path,
                OpenFlags::SQLITE_OPEN_READ_ONLY,
            )?)?;
        }
        let mut upkeep = Upkeep::new(folder);
        // Even opening takes some room, and only an open store can delete.
        let connection = connect(&path).or_else(|_| {
            upkeep.release_reserve();
            connect(&path)
        })?;
        Ok(Arc::new(Self {
            reader: Arc::new(Mutex::new(Some(Connection::open(&path)?))),
            writer: DatabaseWriter::spawn(connection, upkeep)?,
        }))
    }

    /// Leaves all in `podhradi.sqlite` itself, with no log beside it. Any later use fails.
    pub fn close(&self) {
        (self.reader.lock().unwrap_or_else(PoisonError::into_inner)).take();
        self.writer.close();
    }
}

impl Database for DatabaseFile {
    fn read(&self, query: Query) {
        let reader = self.reader.clone();
        tokio::task::spawn_blocking(move || {
            if let Some(connection) = &mut *reader.lock().unwrap_or_else(PoisonError::into_inner) {
                query.run(connection);
            }
        });
    }

    fn write(&self, change: Change) {
        self.writer.write(change);
    }
}

/// The connection that writes, with the database brought up to date.
fn connect(path: &Path) -> Result<Connection, StoreError> {
    const INCREMENTAL: u8 = 2;
    let mut connection = Connection::open(path)?;
    // SQLite falls back to reading without a word, and then every move would fail.
    if connection.is_readonly(rusqlite::MAIN_DB)? {
        return Err(StoreError::ReadOnly);
    }
    // FULL makes a commit outlive a power cut, and on macOS only with `fullfsync`.
    connection.pragma_update(None, "synchronous", "FULL")?;
    connection.pragma_update(None, "fullfsync", true)?;
    if connection.pragma_query_value(None, "auto_vacuum", |row| row.get::<_, u8>(0))? != INCREMENTAL
    {
        // Only so can the file shrink. With no room to rewrite it, the next start tries again.
        let _ = connection.execute_batch("PRAGMA auto_vacuum = INCREMENTAL; VACUUM");
    }
    connection.pragma_update(None, "journal_mode", "WAL")?;
    connection.pragma_update(None, "journal_size_limit", 4 << 20)?;
    migrate(&mut connection)?;
    Ok(connection)
}

fn make_folder(folder: &Path) -> io::Result<()> {
    let mut builder = std::fs::DirBuilder::new();
    // The folder holds the host's key and everybody's cards.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}
