//! Each person's unfinished walks through mazes, and the stars for the finished ones.

use std::collections::HashMap;

use podhradi_maze::{Example, Walls};
use podhradi_model::PersonId;
use rusqlite::{Connection, OptionalExtension, Result, params};

use super::help;
use crate::maze::walk_judge::StoredWalk;

/// For each person. Those that were walked longest ago go first.
const WALKS_KEPT: u32 = 200;

/// Whose walk, through which maze, under which rule.
#[derive(Clone)]
pub struct Walker {
    pub owner: PersonId,
    pub maze: String,
    pub walls: Walls,
}

impl Walker {
    pub fn load(&self, database: &Connection) -> Result<StoredWalk> {
        let query =
            "SELECT moves, set_aside FROM walks WHERE owner = ? AND maze = ? AND passable = ?";
        let key = params![self.owner.0, self.maze, self.walls == Walls::Passable];
        let kept = database.query_one(query, key, |row| Ok((row.get(0)?, row.get(1)?)));
        let (moves, set_aside) = kept.optional()?.unwrap_or_default();
        Ok(StoredWalk {
            moves,
            set_aside,
            help: help::load(database, self.owner, &self.maze)?,
        })
    }

    pub fn keep(&self, database: &Connection, kept: &StoredWalk) -> Result<()> {
        let (owner, passable) = (self.owner.0, self.walls == Walls::Passable);
        help::keep(database, self.owner, &self.maze, kept.help)?;
        // Replacing gives a new row id, so the ids are in the order of the last step.
        database.execute(
            "INSERT OR REPLACE INTO walks VALUES (?, ?, ?, ?, ?)",
            params![owner, self.maze, passable, kept.moves, kept.set_aside],
        )?;
        let prune = "DELETE FROM walks WHERE rowid IN
                     (SELECT rowid FROM walks WHERE owner = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)";
        database
            .execute(prune, params![owner, WALKS_KEPT])
            .map(drop)
    }

    /// Keeps the better of these stars and the earlier ones.
    pub fn award(&self, database: &Connection, stars: u8) -> Result<()> {
        let award = "INSERT INTO stars VALUES (?1, ?2, ?3)
                     ON CONFLICT DO UPDATE SET stars = max(stars, ?3)";
        (database.execute(award, params![self.owner.0, self.maze, stars])).map(drop)
    }
}

/// By the maze's id.
pub fn stars(database: &Connection, owner: PersonId) -> Result<HashMap<String, u8>> {
    let mut query = database.prepare_cached("SELECT maze, stars FROM stars WHERE owner = ?")?;
    let rows = query.query_map([owner.0], |row| Ok((row.get(0)?, row.get(1)?)))?;
    Ok(rows.flatten().collect())
}

/// Each person's stars on the journey, the most first. Anybody can draw an easy maze of their own.
pub fn star_totals(database: &Connection) -> Result<Vec<(PersonId, u32)>> {
    let journey: Vec<_> = Example::JOURNEY
        .iter()
        .map(|example| example.id())
        .collect();
    let mut query = database.prepare_cached(
        "SELECT owner, sum(stars) FROM stars WHERE maze IN (SELECT value FROM json_each(?))
         GROUP BY owner ORDER BY 2 DESC, owner",
    )?;
    let journey = serde_json::json!(journey).to_string();
    let rows = query.query_map([journey], |row| Ok((PersonId(row.get(0)?), row.get(1)?)))?;
    rows.collect()
}
