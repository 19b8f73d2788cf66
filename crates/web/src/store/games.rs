//! Games as rows. What the JSON in them means is the table's business.

use rusqlite::{Connection, OptionalExtension, Result, params};

/// Where a game stands.
#[derive(Clone, Copy)]
pub struct Progress {
    pub cursor: u32,
    pub position: u32,
    pub over: bool,
    pub winner: Option<u8>,
}

pub struct StoredGame {
    pub rules_version: u32,
    pub setup: String,
    pub seed: u64,
    pub seating: String,
    pub progress: Progress,
    pub steps: Vec<String>,
}

/// A line in the list of games.
pub struct Listed {
    pub id: String,
    pub kind: String,
    /// `None` if the row is damaged.
    pub summary: Option<(String, Progress)>,
    pub seconds_ago: i64,
}

fn progress(row: &rusqlite::Row<'_>) -> Result<Progress> {
    Ok(Progress {
        cursor: row.get("cursor")?,
        position: row.get("position")?,
        over: row.get("over")?,
        winner: row.get("winner")?,
    })
}

pub fn insert(database: &Connection, id: &str, kind: &str, game: &StoredGame) -> Result<()> {
    database.execute(
        "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, 0, 0, 0, NULL, 0)",
        params![
            id,
            kind,
            game.rules_version,
            game.setup,
            game.seed.cast_signed(),
            game.seating
        ],
    )?;
    replace_steps(database, id, 0, &game.steps)?;
    set_progress(database, id, game.progress)
}

/// Puts `steps` in place of all from number `first` on.
pub fn replace_steps(database: &Connection, id: &str, first: u32, steps: &[String]) -> Result<()> {
    (database.prepare_cached("DELETE FROM steps WHERE game = ? AND number >= ?")?)
        .execute(params![id, first])?;
    let mut insert = database.prepare_cached("INSERT INTO steps VALUES (?, ?, ?)")?;
    for (number, step) in (first..).zip(steps) {
        insert.execute(params![id, number, step])?;
    }
    Ok(())
}

/// Fails if the game is gone, so that nothing is acknowledged for a deleted game.
pub fn set_progress(database: &Connection, id: &str, progress: Progress) -> Result<()> {
    let Progress {
        cursor,
        position,
        over,
        winner,
    } = progress;
    let mut update = database.prepare_cached(
        "UPDATE games SET cursor = ?, position = ?, over = ?, winner = ?, updated = unixepoch()
         WHERE id = ? RETURNING 1",
    )?;
    update.query_one(params![cursor, position, over, winner, id], |_| Ok(()))
}

pub fn set_seating(database: &Connection, id: &str, seating: &str) -> Result<()> {
    database.query_one(
        "UPDATE games SET seating = ? WHERE id = ? RETURNING 1",
        [seating, id],
        |_| Ok(()),
    )
}

pub fn load(database: &Connection, id: &str, kind: &str) -> Result<Option<StoredGame>> {
    let mut steps =
        database.prepare_cached("SELECT step FROM steps WHERE game = ? ORDER BY number")?;
    let game = database.query_one(
        "SELECT * FROM games WHERE id = ? AND kind = ?",
        [id, kind],
        |row| {
            Ok(StoredGame {
                rules_version: row.get("rules_version")?,
                setup: row.get("setup")?,
                seed: row.get::<_, i64>("seed")?.cast_unsigned(),
                seating: row.get("seating")?,
                progress: progress(row)?,
                steps: steps
                    .query_map([id], |step| step.get(0))?
                    .collect::<Result<_>>()?,
            })
        },
    );
    game.optional()
}

/// The latest games first, of one kind or of all.
pub fn list(database: &Connection, kind: Option<&str>, most: u32) -> Result<Vec<Listed>> {
    let mut query = database.prepare_cached(
        "SELECT id, kind, seating, cursor, position, over, winner, unixepoch() - updated AS ago FROM games
         WHERE ?1 IS NULL OR kind = ?1 ORDER BY updated DESC, rowid DESC LIMIT ?2",
    )?;
    let rows = query.query_map(params![kind, most], |row| {
        Ok(Listed {
            id: row.get("id")?,
            kind: row.get("kind")?,
            summary: row.get("seating").ok().zip(progress(row).ok()),
            seconds_ago: row.get("ago").unwrap_or(0),
        })
    })?;
    Ok(rows.flatten().collect())
}

pub fn delete(database: &Connection, id: &str, kind: &str) -> Result<()> {
    database
        .execute("DELETE FROM games WHERE id = ? AND kind = ?", [id, kind])
        .map(drop)
}
