//! The SQLite file in the user's data folder.

mod backup;
mod folder;
mod lock;
mod upkeep;
mod writer;

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use podhradi_app::shell::{Change, Copies, Database, Query};
use podhradi_app::{StoreError, migrate, refuse_newer};
use rusqlite::{Connection, OpenFlags};

use folder::{DATABASE, Folder, SUFFIXES};
use upkeep::Upkeep;
use writer::DatabaseWriter;

pub use backup::{back_up, read_backup, restore};
pub use lock::FolderLock;

/// The place in SQLite's header that is 2 in a database with a log, and 1 in one without, such as a backup.
const LOGGING: usize = 18;

/// One connection writes and another reads, so that no query holds up a move.
pub struct DatabaseFile {
    folder: Arc<Folder>,
    writer: DatabaseWriter,
    reader: Arc<Mutex<Option<Connection>>>,
}

impl DatabaseFile {
    pub fn open(folder: &Path) -> Result<Arc<Self>, StoreError> {
        let folder = Arc::new(Folder::make(folder)?);
        prepare(&folder)?;
        let path = folder.path(DATABASE);
        // Through a read-only connection, so that a newer database stays untouched.
        refuse_newer(&Connection::open_with_flags(
            &path,
            OpenFlags::SQLITE_OPEN_READ_ONLY,
        )?)?;
        let up_to_date = || {
            let mut connection = connect(&folder)?;
            migrate(&mut connection, Some(&*folder)).map(|()| connection)
        };
        let mut upkeep = Upkeep::new(folder.clone());
        // Even opening takes some room, and only an open store can delete.
        let connection = up_to_date().or_else(|_| {
            upkeep.release_reserve();
            up_to_date()
        })?;
        Ok(Arc::new(Self {
            folder,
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

    fn copies(&self) -> Option<Arc<dyn Copies>> {
        Some(self.folder.clone())
    }
}

/// Readies the database's files. It must come before any connection, whose locks it would undo.
fn prepare(folder: &Folder) -> Result<(), StoreError> {
    let mut header = [0; LOGGING + 1];
    match File::open(folder.path(DATABASE)).and_then(|mut file| file.read_exact(&mut header)) {
        // A backup has been copied over the file, and the log of a killed run would corrupt it.
        Ok(()) if header[LOGGING] == 1 => drop(fs::remove_file(folder.path("podhradi.sqlite-wal"))),
        Ok(()) => {}
        // SQLite gives its other files the permissions of this one.
        Err(_) => folder.create(DATABASE)?,
    }
    for suffix in SUFFIXES {
        folder.make_private(&format!("{DATABASE}{suffix}"));
    }
    Ok(())
}

/// The connection that writes.
fn connect(folder: &Folder) -> Result<Connection, StoreError> {
    const INCREMENTAL: u8 = 2;
    let connection = Connection::open(folder.path(DATABASE))?;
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
    Ok(connection)
}
