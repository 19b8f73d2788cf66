//! The page's tournaments.

use rusqlite::{Connection, Result};

use crate::limits::TOURNAMENTS_KEPT;

pub struct StoredRun {
    pub id: String,
    pub plan: String,
    pub progress: String,
}

/// Adds one, and drops the oldest beyond the limit.
pub fn add(database: &Connection, id: &str, plan: &str) -> Result<()> {
    database.execute(
        "INSERT INTO tournaments (id, plan) VALUES (?, ?)",
        [id, plan],
    )?;
    let trim = "DELETE FROM tournaments WHERE number <= last_insert_rowid() - ?";
    database.execute(trim, [TOURNAMENTS_KEPT as i64]).map(drop)
}

pub fn advance(database: &Connection, id: &str, progress: &str) -> Result<()> {
    let update = "UPDATE tournaments SET progress = ? WHERE id = ?";
    database.execute(update, [progress, id]).map(drop)
}

/// The newest first.
pub fn all(database: &Connection) -> Result<Vec<StoredRun>> {
    let mut query =
        database.prepare("SELECT id, plan, progress FROM tournaments ORDER BY number DESC")?;
    let runs = query.query_map([], |row| {
        Ok(StoredRun {
            id: row.get(0)?,
            plan: row.get(1)?,
            progress: row.get(2)?,
        })
    });
    runs?.collect()
}
