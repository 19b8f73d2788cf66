//! Groups and their invitations.

use podhradi_model::limits::INVITATION_TIME;
use podhradi_model::{Group, GroupId, Invitation};
use rusqlite::{Connection, Result, Row, params};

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
