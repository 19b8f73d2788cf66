//! What the program remembers about itself.

use rusqlite::{Connection, OptionalExtension, Result};

use super::{Store, StoreError};
use crate::token::token;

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
