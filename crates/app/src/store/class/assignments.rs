//! Assignments, and each pupil's progress and mark.

use std::collections::HashMap;

use podhradi_model::class::{Assignment, Brief, Gradebook, Progress};
use podhradi_model::{GroupId, PersonId};
use rusqlite::{Connection, Params, Result, Row, params};
use serde_json::json;

use super::{from_json, hand_ins};
use crate::shell::runtime::local_time;
use crate::token::long_seed;

fn select(database: &Connection, condition: &str, values: impl Params) -> Result<Vec<Assignment>> {
    let read = |row: &Row<'_>| {
        Ok(Assignment {
            id: row.get("id")?,
            group: GroupId(row.get("group_id")?),
            key: row.get("key")?,
            brief: Brief {
                title: row.get("title")?,
                text: row.get("text")?,
                deadline: row.get("deadline")?,
                goal: from_json(row, "goal")?,
            },
            created: row.get("created")?,
            revision: row.get("revision")?,
            is_from_link: row.get("is_from_link")?,
        })
    };
    (database.prepare_cached(&format!("SELECT * FROM assignments {condition}"))?)
        .query_map(values, read)?
        .collect()
}

pub fn find(database: &Connection, id: i64) -> Result<Option<Assignment>> {
    Ok(select(database, "WHERE id = ?", [id])?.pop())
}

pub fn with_key(database: &Connection, key: &str) -> Result<Option<Assignment>> {
    Ok(select(database, "WHERE key = ?", [key])?.pop())
}

/// The latest of each title.
pub fn of_other_groups(
    database: &Connection,
    group: GroupId,
    most: u32,
) -> Result<Vec<Assignment>> {
    let latest = "WHERE id IN (SELECT max(id) FROM assignments WHERE group_id != ? GROUP BY title)
        ORDER BY id DESC LIMIT ?";
    select(database, latest, params![group.0, most])
}

pub fn count(database: &Connection, group: GroupId) -> Result<usize> {
    let query = "SELECT count(*) FROM assignments WHERE group_id = ?";
    Ok(database.query_one(query, [group.0], |row| row.get::<_, u32>(0))? as usize)
}

/// `link` is the revision of the link that it came in, if it came in one.
pub fn add(
    database: &Connection,
    group: GroupId,
    key: &str,
    brief: &Brief,
    link: Option<u32>,
) -> Result<i64> {
    database.query_one(
        "INSERT INTO assignments (group_id, key, title, text, deadline, goal, seed, revision, is_from_link)
        VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, coalesce(?8, 1), ?8 NOTNULL) RETURNING id",
        params![group.0, key, brief.title, brief.text, brief.deadline, json!(brief.goal).to_string(), long_seed() as i64, link],
        |row| row.get(0),
    )
}

/// Gives the hand-ins that a new goal leaves unchecked. The seed stays.
pub fn change(database: &Connection, id: i64, brief: &Brief, revision: u32) -> Result<Vec<i64>> {
    let is_new_goal = find(database, id)?.is_some_and(|old| old.brief.goal != brief.goal);
    database.execute(
        "UPDATE assignments SET title = ?, text = ?, deadline = ?, goal = ?, revision = ? WHERE id = ?",
        params![brief.title, brief.text, brief.deadline, json!(brief.goal).to_string(), revision, id],
    )?;
    match is_new_goal {
        true => hand_ins::uncheck(database, id, None),
        false => Ok(Vec::new()),
    }
}

pub fn delete(database: &Connection, id: i64) -> Result<()> {
    (database.execute("DELETE FROM assignments WHERE id = ?", [id])).map(drop)
}

/// The group's, or only its part for one assignment or one pupil.
pub fn gradebook(
    database: &Connection,
    group: GroupId,
    assignment: Option<i64>,
    pupil: Option<PersonId>,
) -> Result<Gradebook> {
    let condition = "WHERE group_id = ?1 AND (?2 ISNULL OR id = ?2) ORDER BY id";
    let assignments = select(database, condition, params![group.0, assignment])?;
    let mut query = database.prepare_cached(
        "SELECT * FROM assignment_progress WHERE assignment = ?1 AND (?2 ISNULL OR owner = ?2)",
    )?;
    let mut progress = HashMap::new();
    for &Assignment { id, .. } in &assignments {
        let mut rows = query.query(params![id, pupil.map(|pupil| pupil.0)])?;
        while let Some(row) = rows.next()? {
            let own = Progress {
                started: row.get("started")?,
                hand_ins: Vec::new(),
                mark: row.get("mark")?,
                comment: row.get("comment")?,
                marked_after: row.get("marked_after")?,
            };
            progress.insert((id, PersonId(row.get("owner")?)), own);
        }
        for hand_in in hand_ins::list(database, id, pupil)? {
            let own: &mut Progress = progress.entry((id, hand_in.owner)).or_default();
            own.hand_ins.push(hand_in);
        }
    }
    Ok(Gradebook {
        assignments,
        progress,
        now: local_time(),
    })
}

/// Makes it the one that the pupil's workshop shows, even within the second of another.
pub fn start(database: &Connection, id: i64, pupil: PersonId) -> Result<()> {
    let upsert = "INSERT INTO assignment_progress (assignment, owner, started)
        SELECT ?1, ?2, max(unixepoch(), coalesce(max(started), 0)) + 1 FROM assignment_progress WHERE owner = ?2
        ON CONFLICT DO UPDATE SET started = excluded.started";
    database.execute(upsert, [id, pupil.0]).map(drop)
}

pub fn mark(
    database: &Connection,
    id: i64,
    pupil: PersonId,
    (mark, comment): (&str, &str),
    after: i64,
) -> Result<()> {
    let upsert = "INSERT INTO assignment_progress VALUES (?1, ?2, NULL, ?3, ?4, ?5)
        ON CONFLICT DO UPDATE SET mark = ?3, comment = ?4, marked_after = ?5";
    (database.execute(upsert, params![id, pupil.0, mark, comment, after])).map(drop)
}
