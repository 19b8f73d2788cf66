//! Why the database could not be read or changed.

use std::io;

use podhradi_arena::UnknownGame;
use rusqlite::ErrorCode;

/// Why the database could not be read or changed.
#[derive(Clone, Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each has its message")]
pub enum StoreError {
    #[error("the disk is full")]
    Full,
    #[error("it is read-only")]
    ReadOnly,
    #[error("its database is of version {0}, from a newer Podhradí; update the program")]
    Newer(u32),
    #[error(
        "podhradi.sqlite is damaged or not a database; bring a backup back with `podhradi restore FILE`, or move it away to start afresh"
    )]
    Damaged,
    #[error("a stored value is damaged")]
    BadValue,
    #[error(transparent)]
    UnknownGame(UnknownGame),
    #[error("the store has stopped")]
    Closed,
    #[error("{0}")]
    Other(String),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::Error::{
            FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType, Utf8Error,
        };
        if let FromSqlConversionFailure(_, _, cause) = &error
            && let Some(unknown) = cause.downcast_ref::<UnknownGame>()
        {
            return Self::UnknownGame(unknown.clone());
        }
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
