//! Tournaments: those of the page, and the games of the class's rounds.

use podhradi_arena::{Checkpoint, Fault, FaultReason, Standings, TournamentError};
use podhradi_model::tournament::TournamentProgress;
use rusqlite::{Connection, OptionalExtension, Result, Row, params};
use serde::Deserialize;
use serde_json::json;

use crate::limits::TOURNAMENTS_KEPT;

pub struct StoredTournament {
    pub id: String,
    /// JSON, unless it is a round's.
    pub plan: String,
    pub round: Option<i64>,
    pub progress: TournamentProgress,
    pub checkpoint: Option<Checkpoint>,
}

/// The column `progress`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct StoredProgress {
    shown: Shown,
    checkpoint: Option<Checkpoint>,
}

#[derive(Default, Deserialize)]
struct Shown {
    standings: Option<Standings>,
    /// Of a tournament that failed before there was the column `failure`.
    error: Option<TournamentError>,
}

fn tournament(row: &Row<'_>) -> Result<StoredTournament> {
    let (progress, failure): (String, Option<String>) = (row.get("progress")?, row.get("failure")?);
    // Progress that does not read is played again from the start.
    let StoredProgress { shown, checkpoint } = serde_json::from_str(&progress).unwrap_or_default();
    let failure = failure.and_then(|failure| serde_json::from_str(&failure).ok());
    Ok(StoredTournament {
        id: row.get("id")?,
        plan: row.get("plan")?,
        round: row.get("round")?,
        progress: TournamentProgress {
            standings: shown.standings,
            failure: failure.or(shown.error.map(Into::into)),
            is_over: row.get("is_over")?,
        },
        checkpoint,
    })
}

pub fn id_of_round(round: i64) -> String {
    format!("round-{round}")
}

/// Adds one of the page's unless another is running, and tells whether it did. The oldest beyond
/// the limit goes.
pub fn add(database: &Connection, id: &str, plan: &str) -> Result<bool> {
    let insert = "INSERT INTO tournaments (id, plan) SELECT ?, ?
        WHERE NOT EXISTS (SELECT * FROM tournaments WHERE round IS NULL AND NOT is_over)";
    let is_added = database.execute(insert, [id, plan])? > 0;
    let trim = "DELETE FROM tournaments WHERE number IN
        (SELECT number FROM tournaments WHERE round IS NULL ORDER BY number DESC LIMIT -1 OFFSET ?)";
    database.execute(trim, [TOURNAMENTS_KEPT as i64])?;
    Ok(is_added)
}

/// Gives its id.
pub fn add_for_round(database: &Connection, round: i64) -> Result<String> {
    let insert = "INSERT INTO tournaments (id, plan, round) VALUES (?, '', ?) RETURNING id";
    database.query_one(insert, params![id_of_round(round), round], |row| row.get(0))
}

pub fn find(database: &Connection, id: &str) -> Result<Option<StoredTournament>> {
    let mut query = database.prepare_cached("SELECT * FROM tournaments WHERE id = ?")?;
    query.query_one([id], tournament).optional()
}

/// The newest first.
pub fn of_the_page(database: &Connection) -> Result<Vec<StoredTournament>> {
    let query = "SELECT * FROM tournaments WHERE round IS NULL ORDER BY number DESC";
    database
        .prepare(query)?
        .query_map([], tournament)?
        .collect()
}

pub fn unfinished(database: &Connection) -> Result<Vec<String>> {
    let mut query = database.prepare("SELECT id FROM tournaments WHERE NOT is_over")?;
    query.query_map([], |row| row.get(0))?.collect()
}

/// Changes only a tournament that is not over, and tells whether this was one.
pub fn save(
    database: &Connection,
    id: &str,
    progress: &TournamentProgress,
    checkpoint: Option<&Checkpoint>,
) -> Result<bool> {
    let stored = json!({ "shown": { "standings": progress.standings }, "checkpoint": checkpoint });
    let failure = (progress.failure.as_ref()).map(|failure| json!(failure).to_string());
    let update = "UPDATE tournaments SET progress = ?, is_over = ?, failure = ? WHERE id = ? AND NOT is_over";
    let values = params![stored.to_string(), progress.is_over, failure, id];
    Ok(database.execute(update, values)? > 0)
}

/// Keeps of an entrant's faults in a round only whether they set it aside.
pub fn forget_faults(database: &Connection, round: i64, entrant: u8) -> Result<()> {
    let player = format!("$.shown.standings.players[{entrant}]");
    let silent = json!(Fault::from(FaultReason::Crashed)).to_string();
    let update = "UPDATE tournaments SET progress = json_replace(progress, ?1 || '.fault_reasons', json('[]'),
            ?1 || '.set_aside', json(iif(progress ->> (?1 || '.set_aside') ISNULL, NULL, ?2)))
        WHERE round = ?3 AND json_valid(progress)";
    database
        .execute(update, params![player, silent, round])
        .map(drop)
}
