//! What the server remembers about itself.

use rusqlite::OptionalExtension;

use super::{Store, StoreError};
use crate::token::token;

/// The same on every start, so that the host's browser stays the host's.
pub async fn host_key(store: &Store) -> Result<String, StoreError> {
    let query = "SELECT value FROM settings WHERE name = 'host-key'";
    if let Some(key) = store
        .read(|database| database.query_one(query, [], |row| row.get(0)).optional())
        .await?
    {
        return Ok(key);
    }
    let insert = "INSERT INTO settings VALUES ('host-key', ?) RETURNING value";
    store
        .write(|database| database.query_one(insert, [token()], |row| row.get(0)))
        .await
}

/// Sharing from the page outlasts a restart for an evening, so that guests come back by
/// themselves, but does not follow the laptop to next week's network.
pub async fn set_invitation(store: &Store, invited: bool) -> Result<(), StoreError> {
    let update = "INSERT OR REPLACE INTO settings VALUES ('invited-until', iif(?, unixepoch('now', '+12 hours'), 0))";
    store
        .write(move |database| database.execute(update, [invited]).map(drop))
        .await
}

pub async fn invitation_stands(store: &Store) -> Result<bool, StoreError> {
    let query =
        "SELECT count(*) FROM settings WHERE name = 'invited-until' AND value > unixepoch()";
    store
        .read(|database| database.query_one(query, [], |row| row.get(0)))
        .await
}
