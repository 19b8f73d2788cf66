//! What is handed in for assignments, and its checks.

use podhradi_model::PersonId;
use podhradi_model::class::limits::HAND_INS;
use podhradi_model::class::{Assignment, Check, Goal, HandIn, Work};
use rusqlite::{Connection, OptionalExtension, Result, Row, params};
use serde_json::json;

use super::{assignments, from_json};

pub enum Added {
    New(i64),
    /// The pupil has handed in this very work already.
    Known,
    TooMany,
}

/// All that a check needs.
pub struct Unchecked {
    pub assignment: Assignment,
    pub seed: u64,
    pub work: Work,
}

fn hand_in(row: &Row<'_>) -> Result<HandIn> {
    Ok(HandIn {
        id: row.get("id")?,
        assignment: row.get("assignment")?,
        owner: PersonId(row.get("owner")?),
        created: row.get("created")?,
        is_from_file: row.get("is_from_file")?,
        fingerprint: row.get("fingerprint")?,
        check: from_json(row, "result")?,
    })
}

/// The oldest first.
pub fn list(
    database: &Connection,
    assignment: i64,
    pupil: Option<PersonId>,
) -> Result<Vec<HandIn>> {
    let query =
        "SELECT id, assignment, owner, created, is_from_file, fingerprint, result FROM hand_ins
        WHERE assignment = ?1 AND (?2 ISNULL OR owner = ?2) ORDER BY created, id";
    (database.prepare_cached(query)?)
        .query_map(params![assignment, pupil.map(|pupil| pupil.0)], hand_in)?
        .collect()
}

pub fn find(database: &Connection, id: i64) -> Result<Option<(HandIn, Work)>> {
    let read = |row: &Row<'_>| {
        let (extension, source) = (row.get("extension")?, row.get("source")?);
        Ok((hand_in(row)?, Work { extension, source }))
    };
    (database.query_one("SELECT * FROM hand_ins WHERE id = ?", [id], read)).optional()
}

/// `file_time` is that of the homework file which brought it. The pupil's clock may be wrong, so
/// it is held between the setting of the assignment and now.
pub fn add(
    database: &Connection,
    assignment: &Assignment,
    owner: PersonId,
    (work, fingerprint): (&Work, i64),
    file_time: Option<i64>,
) -> Result<Added> {
    let (count, is_known): (u32, bool) = database.query_one(
        "SELECT count(*), total(extension = ? AND source = ?) > 0 FROM hand_ins WHERE assignment = ? AND owner = ?",
        params![work.extension, work.source, assignment.id, owner.0],
        |row| row.try_into(),
    )?;
    if is_known {
        return Ok(Added::Known);
    }
    if count as usize >= HAND_INS && !assignment.is_from_link {
        return Ok(Added::TooMany);
    }
    database.query_one(
        "INSERT INTO hand_ins (assignment, owner, created, is_from_file, fingerprint, extension, source)
        VALUES (?1, ?2, coalesce(min(max(?3, ?4), unixepoch()), unixepoch()), ?3 NOTNULL, ?5, ?6, ?7) RETURNING id",
        params![assignment.id, owner.0, file_time, assignment.created, fingerprint, work.extension, work.source],
        |row| row.get(0).map(Added::New),
    )
}

pub fn is_any_unchecked(database: &Connection, owner: PersonId) -> Result<bool> {
    (database.prepare_cached("SELECT 1 FROM hand_ins WHERE owner = ? AND result ISNULL")?)
        .exists([owner.0])
}

/// `None` if it has been checked or deleted meanwhile.
pub fn unchecked(database: &Connection, id: i64) -> Result<Option<Unchecked>> {
    let Some((hand_in, work)) = find(database, id)?.filter(|found| found.0.check.is_none()) else {
        return Ok(None);
    };
    let query = "SELECT seed FROM assignments WHERE id = ?";
    let seed: i64 = database.query_one(query, [hand_in.assignment], |row| row.get(0))?;
    let unchecked = |assignment| Unchecked {
        assignment,
        seed: seed.unsigned_abs(),
        work,
    };
    Ok(assignments::find(database, hand_in.assignment)?.map(unchecked))
}

/// It stores nothing if the assignment has another goal by now.
pub fn checked(database: &Connection, id: i64, goal: &Goal, check: &Check) -> Result<()> {
    let Some(unchecked) = unchecked(database, id)? else {
        return Ok(());
    };
    if unchecked.assignment.brief.goal == *goal {
        let update = "UPDATE hand_ins SET result = ? WHERE id = ?";
        database.execute(update, params![json!(check).to_string(), id])?;
    }
    Ok(())
}

/// Forgets the checks of an assignment, or of one of its hand-ins, and gives the ids.
pub fn uncheck(database: &Connection, assignment: i64, only: Option<i64>) -> Result<Vec<i64>> {
    let update = "UPDATE hand_ins SET result = NULL WHERE assignment = ?1 AND (?2 ISNULL OR id = ?2) RETURNING id";
    (database.prepare(update)?)
        .query_map(params![assignment, only], |row| row.get(0))?
        .collect()
}

/// Those that the last run left unchecked or had to postpone.
pub fn left_over(database: &Connection) -> Result<Vec<i64>> {
    let update = "UPDATE hand_ins SET result = NULL
        WHERE result ISNULL OR iif(json_valid(result), result ->> 'found', '') = 'postponed' RETURNING id";
    (database.prepare(update)?)
        .query_map([], |row| row.get(0))?
        .collect()
}

pub fn delete(database: &Connection, id: i64) -> Result<()> {
    (database.execute("DELETE FROM hand_ins WHERE id = ?", [id])).map(drop)
}
