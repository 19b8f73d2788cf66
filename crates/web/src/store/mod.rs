//! The SQLite database in the user's data folder.

pub mod class;
pub mod daily;
pub mod designs;
pub mod games;
mod lock;
pub mod mazes;
pub mod people;
mod quota;
pub mod results;
pub mod settings;
pub mod tournaments;
mod upkeep;
pub mod walks;
mod writer;

use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex};

use rusqlite::{Connection, ErrorCode, OpenFlags};
use rusqlite_migration::{M, Migrations};

use crate::mutex::lock;
pub use lock::FolderLock;
pub use quota::Quota;
use upkeep::Upkeep;
use writer::Writer;

/// A released migration never changes. Add the next one at the end.
const MIGRATIONS: &[M<'static>] = &[
    M::up(include_str!("migrations/1-games.sql")),
    M::up(include_str!("migrations/2-mazes.sql")),
    M::up(include_str!("migrations/3-people.sql")),
    M::up(include_str!("migrations/4-mazes-by-owner.sql")),
    M::up(include_str!("migrations/5-designs.sql")),
    M::up(include_str!("migrations/6-tournaments.sql")),
    M::up(include_str!("migrations/7-class.sql")),
];

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the disk is full")]
    Full,
    #[error("it is read-only")]
    ReadOnly,
    #[error("its database is of version {0}, from a newer Podhradí; update the program")]
    Newer(u32),
    #[error("podhradi.sqlite is damaged or not a database; move it away to start afresh")]
    Damaged,
    #[error("a stored value is damaged")]
    BadValue,
    #[error("the store has stopped")]
    Closed,
    #[error("{0}")]
    Other(String),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::Error::{IntegralValueOutOfRange, InvalidColumnType, Utf8Error};
        if matches!(
            error,
            IntegralValueOutOfRange(..) | InvalidColumnType(..) | Utf8Error(..)
        ) {
            return Self::BadValue;
        }
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => Self::ReadOnly,
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => Self::Damaged,
            Some(ErrorCode::SystemIoFailure) => {
                Self::Other(format!("{error}; the disk may be full or failing"))
            }
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::Full,
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            io::ErrorKind::AlreadyExists => Self::Other("it is a file, not a folder".to_owned()),
            _ => Self::Other(error.to_string()),
        }
    }
}

#[derive(Clone)]
pub struct Store {
    writer: Writer,
    reader: Arc<Mutex<Option<Connection>>>,
}

impl Store {
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        make_folder(folder)?;
        let path = folder.join("podhradi.sqlite");
        if path.exists() {
            refuse_newer(&path)?;
        }
        let mut upkeep = Upkeep::new(folder);
        // Even opening takes some room, and only an open store can delete.
        let connection = connect(&path).or_else(|_| {
            upkeep.release_reserve();
            connect(&path)
        })?;
        Ok(Self {
            reader: Arc::new(Mutex::new(Some(Connection::open(&path)?))),
            writer: Writer::spawn(connection, upkeep)?,
        })
    }

    /// Leaves all in `podhradi.sqlite` itself, with no log beside it. Any later use fails.
    pub fn close(&self) {
        lock(&self.reader).take();
        self.writer.close();
    }

    /// Like [`write`](Self::write), for a change that must work on a full disk, such as deleting.
    pub async fn erase<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T> + Clone + Send + 'static,
    ) -> Result<T, StoreError> {
        let again = change.clone();
        match self.writer.write(change, false).await {
            Err(StoreError::Full | StoreError::Other(_)) => {}
            outcome => return outcome,
        }
        self.writer.write(again, true).await
    }

    /// Makes a change, all of it or none. Once this returns `Ok`, it is on the disk.
    pub async fn write<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        self.writer.write(change, false).await
    }

    /// Reads from one consistent state, without holding up any write.
    pub async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        let reader = self.reader.clone();
        let read = tokio::task::spawn_blocking(move || {
            let mut connection = lock(&reader);
            let connection = connection.as_mut().ok_or(StoreError::Closed)?;
            Ok(query(&*connection.transaction()?)?)
        });
        read.await
            .map_err(|error| StoreError::Other(error.to_string()))?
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
    // A column that refers to another table can be added only while this is off.
    connection.pragma_update(None, "foreign_keys", false)?;
    Migrations::from_slice(MIGRATIONS)
        .to_latest(&mut connection)
        .map_err(|error| match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => StoreError::Other(other.to_string()),
        })?;
    connection.pragma_update(None, "foreign_keys", true)?;
    Ok(connection)
}

fn make_folder(folder: &Path) -> io::Result<()> {
    let mut builder = std::fs::DirBuilder::new();
    // The folder holds the host's key and everybody's cards.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// Looks through a read-only connection, so that a newer database stays untouched.
fn refuse_newer(path: &Path) -> Result<(), StoreError> {
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    match connection.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0)) {
        Ok(version) if version as usize > MIGRATIONS.len() => Err(StoreError::Newer(version)),
        // Any fault shows again on the real connection, which can also mend an interrupted start.
        _ => Ok(()),
    }
}
