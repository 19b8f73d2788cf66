//! What the server remembers about itself.

use rusqlite::{Connection, OptionalExtension, Result};

use super::{Store, StoreError};
use crate::token::token;

pub(super) fn get(database: &Connection, name: &str) -> Result<Option<String>> {
    let query = "SELECT value FROM settings WHERE name = ?";
    database
        .query_one(query, [name], |row| row.get(0))
        .optional()
}

pub(super) fn set(database: &Connection, name: &str, value: &str) -> Result<()> {
    let insert = "INSERT OR REPLACE INTO settings VALUES (?, ?)";
    database.execute(insert, [name, value]).map(drop)
}

/// A token that is the same on every start, so that browsers stay who they are.
pub async fn lasting_token(store: &Store, name: &'static str) -> Result<String, StoreError> {
    if let Some(known) = store.read(move |database| get(database, name)).await? {
        return Ok(known);
    }
    let fresh = token();
    store
        .write(move |database| set(database, name, &fresh).map(|()| fresh))
        .await
}

/// Notes that the host has shared from the page, at this address of ours, or has stopped.
pub async fn set_sharing(store: &Store, shared: bool, address: String) -> Result<(), StoreError> {
    let update = "INSERT OR REPLACE INTO settings VALUES ('invited-until', iif(?, unixepoch('now', '+12 hours'), 0))";
    // On a full disk too, the host must be able to stop.
    store
        .erase(move |database| {
            database.execute(update, [shared])?;
            set(database, "shared-at", if shared { &address } else { "" })
        })
        .await
}

/// Sharing outlasts a restart for an evening, so that guests come back by themselves. For members
/// it lasts while we have the same address, and so does not follow the laptop to other networks.
pub async fn sharing_stands(store: &Store, address: String) -> Result<bool, StoreError> {
    let query = "SELECT count(*) > 0 FROM settings
                 WHERE name = 'invited-until' AND value > unixepoch()
                    OR name = 'shared-at' AND value = ? AND value != '' AND EXISTS (SELECT 1 FROM devices)";
    store
        .read(move |database| database.query_one(query, [address], |row| row.get(0)))
        .await
}
