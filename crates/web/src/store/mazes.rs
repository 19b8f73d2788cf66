//! Maze drafts with every version that undo can reach, and the stars won on the examples.

use std::collections::HashMap;

use podhradi_pages::maze::gallery::Listed;
use podhradi_pages::maze::opened::Draft;
use rusqlite::{Connection, OptionalExtension, Result, params};

/// Stores a draft whose only version is `maze`.
pub fn insert(database: &Connection, draft: &Draft, maze: &str) -> Result<()> {
    database.execute(
        "INSERT INTO drafts VALUES (?, ?, ?, 0, 0, unixepoch())",
        params![draft.id, draft.name, draft.passable],
    )?;
    replace_versions(database, &draft.id, 0, maze)
}

/// Puts `maze` in place of all versions from `number` on.
pub fn replace_versions(database: &Connection, id: &str, number: u32, maze: &str) -> Result<()> {
    database.execute(
        "DELETE FROM draft_versions WHERE draft = ? AND number >= ?",
        params![id, number],
    )?;
    let insert = "INSERT INTO draft_versions VALUES (?, ?, ?)";
    database
        .execute(insert, params![id, number, maze])
        .map(drop)
}

/// Stores the next revision, and returns false if the draft is no longer at the one before it.
pub fn advance(database: &Connection, draft: &Draft) -> Result<bool> {
    let changed = database.execute(
        "UPDATE drafts SET name = ?2, passable = ?3, cursor = ?4, revision = ?5, updated = unixepoch()
         WHERE id = ?1 AND revision = ?5 - 1",
        params![draft.id, draft.name, draft.passable, draft.cursor, draft.revision],
    )?;
    Ok(changed == 1)
}

/// A draft and the version that shows.
pub fn load(database: &Connection, id: &str) -> Result<Option<(Draft, String)>> {
    let draft = database.query_one(
        "SELECT *, (SELECT max(number) FROM draft_versions WHERE draft = id) AS last
         FROM drafts WHERE id = ?",
        [id],
        |row| {
            let draft = Draft {
                id: id.to_owned(),
                name: row.get("name")?,
                passable: row.get("passable")?,
                cursor: row.get("cursor")?,
                last: row.get("last")?,
                revision: row.get("revision")?,
            };
            let maze = version(database, id, draft.cursor)?;
            Ok((draft, maze))
        },
    );
    draft.optional()
}

pub fn version(database: &Connection, id: &str, number: u32) -> Result<String> {
    let query = "SELECT maze FROM draft_versions WHERE draft = ? AND number = ?";
    database.query_one(query, params![id, number], |row| row.get(0))
}

/// A draft of this name and maze that nobody has edited.
pub fn twin(database: &Connection, name: &str, maze: &str) -> Result<Option<String>> {
    let query = "SELECT id FROM drafts JOIN draft_versions ON draft = id
                 WHERE revision = 0 AND name = ? AND maze = ?";
    (database.query_row(query, [name, maze], |row| row.get(0))).optional()
}

/// The latest first.
pub fn list(database: &Connection) -> Result<Vec<Listed>> {
    let mut query = database.prepare_cached(
        "SELECT id, name, unixepoch() - updated FROM drafts ORDER BY updated DESC, rowid DESC",
    )?;
    let rows = query.query_map([], |row| {
        Ok(Listed {
            id: row.get(0)?,
            name: row.get(1).unwrap_or_default(),
            seconds_ago: row.get(2).unwrap_or(0),
        })
    })?;
    Ok(rows.flatten().collect())
}

pub fn delete(database: &Connection, id: &str) -> Result<()> {
    let delete = "DELETE FROM drafts WHERE id = ?";
    database.execute(delete, [id]).map(drop)
}

/// Keeps the better of these stars and the earlier ones.
pub fn award(database: &Connection, example: &str, stars: u8) -> Result<()> {
    let award = "INSERT INTO maze_stars VALUES (?1, ?2)
                 ON CONFLICT DO UPDATE SET stars = max(stars, ?2)";
    database.execute(award, params![example, stars]).map(drop)
}

pub fn stars(database: &Connection) -> Result<HashMap<String, u8>> {
    let mut query = database.prepare_cached("SELECT example, stars FROM maze_stars")?;
    let rows = query.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?;
    Ok(rows.flatten().collect())
}
