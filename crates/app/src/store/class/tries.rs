//! Each pupil's last Try, and the teacher's comment on their code.

use podhradi_model::class::limits::STUCK_FOR;
use podhradi_model::class::{Code, EndedTry, FailedTry, Subject};
use podhradi_model::{GroupId, PersonId};
use rusqlite::{Connection, OptionalExtension, Result, Row, params};
use serde_json::json;

use super::{bad_value, code, from_json};

/// Tells whether that is news for the teacher.
pub fn note(
    database: &Connection,
    owner: PersonId,
    subject: Subject,
    ended: &EndedTry,
) -> Result<bool> {
    let query = "SELECT failures, solved FROM last_tries WHERE owner = ? AND game = ?";
    let before = database.query_one(query, params![owner.0, subject.name()], |row| {
        row.try_into()
    });
    let (failed, solved): (u32, u32) = before.optional()?.unwrap_or_default();
    let error = ended.error.as_ref().filter(|_| ended.solved <= solved);
    database.execute(
        "INSERT OR REPLACE INTO last_tries VALUES (?, ?, unixepoch(), ?, ?, ?, ?, ?)",
        params![
            owner.0,
            subject.name(),
            error.map_or(0, |_| failed + 1),
            ended.solved,
            error.map(|error| json!(error).to_string()),
            ended.code.script_language.extension(),
            error.map_or("", |_| &ended.code.source),
        ],
    )?;
    Ok(failed > 0 || error.is_some())
}

fn failed_try(row: &Row<'_>) -> Result<FailedTry> {
    Ok(FailedTry {
        owner: PersonId(row.get("owner")?),
        subject: (row.get::<_, String>("game")?.parse()).map_err(|_| bad_value("game"))?,
        count: row.get("failures")?,
        age: row.get("age")?,
        error: from_json(row, "error")?,
    })
}

/// The longest run of failures first.
pub fn stuck(database: &Connection, group: GroupId) -> Result<Vec<FailedTry>> {
    let query = "SELECT owner, game, failures, error, unixepoch() - created AS age
        FROM people JOIN last_tries ON owner = people.id
        WHERE group_id = ? AND failures > 0 AND age < ? ORDER BY failures DESC, owner, game";
    (database.prepare_cached(query)?)
        .query_map([group.0, STUCK_FOR.as_secs() as i64], failed_try)?
        .collect()
}

pub fn last_failed(
    database: &Connection,
    owner: PersonId,
    subject: Subject,
) -> Result<Option<(FailedTry, Code)>> {
    let query = "SELECT *, unixepoch() - created AS age FROM last_tries WHERE owner = ? AND game = ? AND failures > 0";
    let read = |row: &Row<'_>| Ok((failed_try(row)?, code(row)?));
    (database.query_one(query, params![owner.0, subject.name()], read)).optional()
}

/// Empty if there is none.
pub fn comment(database: &Connection, owner: PersonId, subject: Subject) -> Result<String> {
    let query = "SELECT comment FROM workshop_comments WHERE owner = ? AND game = ?";
    let found = database.query_one(query, params![owner.0, subject.name()], |row| row.get(0));
    Ok(found.optional()?.unwrap_or_default())
}

pub fn set_comment(
    database: &Connection,
    owner: PersonId,
    subject: Subject,
    comment: &str,
) -> Result<()> {
    let insert = "INSERT OR REPLACE INTO workshop_comments VALUES (?, ?, ?)";
    (database.execute(insert, params![owner.0, subject.name(), comment])).map(drop)
}
