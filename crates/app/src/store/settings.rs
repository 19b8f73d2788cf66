//! What the program remembers about itself.
//!
//! A setting whose name begins with `host-` belongs to this computer. No backup has it, and a
//! restore leaves it as it is.

use rusqlite::types::Value;
use rusqlite::{Connection, OptionalExtension, Result};

use super::{Store, StoreError};
use crate::token::token;

/// Where the static site is published, if the host has said.
pub(crate) const SITE: &str = "site-address";

/// The value of a setting, if it has one.
pub fn get(database: &Connection, name: &str) -> Result<Option<String>> {
    let query = "SELECT value FROM settings WHERE name = ?";
    database
        .query_one(query, [name], |row| row.get(0))
        .optional()
}

/// Gives a setting its value.
pub fn set(database: &Connection, name: &str, value: &str) -> Result<()> {
    let insert = "INSERT OR REPLACE INTO settings VALUES (?, ?)";
    database.execute(insert, [name, value]).map(drop)
}

/// Those that belong to this computer.
pub(super) fn hosts(database: &Connection) -> Result<Vec<(String, Value)>> {
    if !database.table_exists(None, "settings")? {
        return Ok(Vec::new());
    }
    let mut query =
        database.prepare("SELECT name, value FROM settings WHERE name GLOB 'host-*'")?;
    query.query_map([], |row| row.try_into())?.collect()
}

pub(super) fn replace_hosts(database: &Connection, settings: Vec<(String, Value)>) -> Result<()> {
    database.execute("DELETE FROM settings WHERE name GLOB 'host-*'", [])?;
    let mut insert = database.prepare("INSERT INTO settings VALUES (?, ?)")?;
    (settings.into_iter()).try_for_each(|setting| insert.execute(setting).map(drop))
}

pub(super) fn note_restore(database: &Connection) -> Result<()> {
    let insert = "INSERT OR REPLACE INTO settings VALUES ('host-restored', CAST(unixepoch('subsec') * 1000 AS INTEGER))";
    database.execute(insert, []).map(drop)
}

/// In Unix milliseconds, or 0 if there was none.
pub(crate) fn last_restore(database: &Connection) -> Result<i64> {
    let query = "SELECT CAST(total(value) AS INTEGER) FROM settings WHERE name = 'host-restored'";
    database.query_one(query, [], |row| row.get(0))
}

/// Whether anybody has ever signed in on a device of their own.
pub(crate) fn has_joined(database: &Connection) -> Result<bool> {
    let query = "SELECT EXISTS (SELECT 1 FROM devices)
                     OR EXISTS (SELECT 1 FROM settings WHERE name = 'joined')";
    database.query_one(query, [], |row| row.get(0))
}

/// Keeps [`has_joined`] true after the last device has signed out.
pub(crate) fn remember_joining(database: &Connection) -> Result<()> {
    let insert = "INSERT OR IGNORE INTO settings SELECT 'joined', 1 FROM devices LIMIT 1";
    database.execute(insert, []).map(drop)
}

/// A token that is the same on every start, so that browsers stay who they are.
pub async fn lasting_token(store: &Store, name: &'static str) -> Result<String, StoreError> {
    match store.read(move |database| get(database, name)).await? {
        Some(known) => Ok(known),
        None => new_token(store, name).await,
    }
}

/// Replaces a [`lasting_token`].
pub async fn new_token(store: &Store, name: &'static str) -> Result<String, StoreError> {
    let fresh = token();
    store
        .write(move |database| set(database, name, &fresh).map(|()| fresh))
        .await
}
