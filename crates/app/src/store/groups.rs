//! Groups and their invitations.

use podhradi_model::limits::INVITATION_TIME;
use podhradi_model::{Group, GroupId, Invitation, PersonId};
use rusqlite::{Connection, Result, Row, params};

use super::class::rounds::OF_GROUP;
use crate::token::{code, token};

const INVITATION_CODE_LENGTH: usize = 6;

pub fn all(database: &Connection) -> Result<Vec<Group>> {
    let read = |row: &Row<'_>| {
        Ok(Group {
            id: GroupId(row.get("id")?),
            name: row.get("name")?,
            is_archived: row.get("is_archived")?,
        })
    };
    let mut query = database.prepare_cached("SELECT * FROM groups ORDER BY id")?;
    query.query_map([], read)?.collect()
}

/// Those that have lapsed too.
pub fn invitations(database: &Connection) -> Result<Vec<Invitation>> {
    let read = |row: &Row<'_>| {
        Ok(Invitation {
            group: GroupId(row.get("id")?),
            token: row.get("invitation_token")?,
            code: row.get("invitation_code")?,
            lapses: row.get("invitation_lapses")?,
        })
    };
    let query = "SELECT * FROM groups WHERE invitation_token NOTNULL AND invitation_code NOTNULL";
    database
        .prepare_cached(query)?
        .query_map([], read)?
        .collect()
}

/// Puts a new invitation in place of any other.
pub fn invite(database: &Connection, group: GroupId) -> Result<()> {
    let update = "UPDATE groups SET invitation_token = ?, invitation_code = ?,
        invitation_lapses = unixepoch() + ? WHERE id = ?";
    let seconds = INVITATION_TIME.as_secs() as i64;
    let values = params![token(), code(INVITATION_CODE_LENGTH), seconds, group.0];
    database.execute(update, values).map(drop)
}

pub fn close_door(database: &Connection, group: GroupId) -> Result<()> {
    let update = "UPDATE groups SET invitation_token = NULL, invitation_code = NULL WHERE id = ?";
    database.execute(update, [group.0]).map(drop)
}

/// With its first season.
pub fn add(database: &Connection, name: &str) -> Result<GroupId> {
    let insert = "INSERT INTO groups (name) VALUES (?) RETURNING id";
    let id = database.query_one(insert, [name], |row| row.get(0))?;
    database.execute("INSERT INTO seasons (group_id) VALUES (?)", [id])?;
    Ok(GroupId(id))
}

pub fn rename(database: &Connection, group: GroupId, name: &str) -> Result<()> {
    let update = "UPDATE groups SET name = ? WHERE id = ?";
    database.execute(update, params![name, group.0]).map(drop)
}

pub fn set_archived(database: &Connection, group: GroupId, is_archived: bool) -> Result<()> {
    let update = "UPDATE groups SET is_archived = ? WHERE id = ?";
    database.execute(update, params![is_archived, group.0])?;
    close_door(database, group)
}

pub fn members(database: &Connection, group: GroupId) -> Result<Vec<PersonId>> {
    let mut query = database.prepare("SELECT id FROM people WHERE group_id = ?")?;
    (query.query_map([group.0], |row| row.get(0).map(PersonId))?).collect()
}

/// What goes with a group: each kind of thing, and how many there are.
pub fn contents(database: &Connection, group: GroupId) -> Result<Vec<(&'static str, u32)>> {
    const OWNED: &str = "owner IN (SELECT id FROM people WHERE group_id = ?)";
    let count = |(kind, table, condition)| {
        let query = format!("SELECT count(*) FROM {table} WHERE {condition}");
        Ok((
            kind,
            database.query_one(&query, [group.0], |row| row.get(0))?,
        ))
    };
    let kinds = [
        ("people", "people", "group_id = ?"),
        ("games", "games", OWNED),
        ("mazes", "drafts", OWNED),
        ("designs", "designs", OWNED),
        ("drafts", "bot_drafts", OWNED),
        ("versions", "bot_versions", OWNED),
        ("boards", "class_boards", "group_id = ?"),
        ("rounds", "rounds", OF_GROUP),
        ("assignments", "assignments", "group_id = ?"),
    ];
    kinds.into_iter().map(count).collect()
}

/// A new and empty group takes the place of the last one.
pub fn delete(database: &Connection, group: GroupId) -> Result<()> {
    database.execute(&format!("DELETE FROM rounds WHERE {OF_GROUP}"), [group.0])?;
    database.execute("DELETE FROM groups WHERE id = ?", [group.0])?;
    if all(database)?.is_empty() {
        add(database, "")?;
    }
    Ok(())
}
