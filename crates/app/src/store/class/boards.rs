//! The boards that were handed in.

use podhradi_model::class::ClassBoard;
use podhradi_model::class::limits::BOARDS;
use podhradi_model::{GroupId, PersonId, Visitor};
use rusqlite::{Connection, Result, Row, params};

use crate::store::Quota;

/// Without the offered ones, which their author cannot delete to make room.
pub const QUOTA: Quota = Quota {
    used: "SELECT count(*) FROM class_boards WHERE owner = ? AND NOT offered",
    most: BOARDS,
    message: "class-too-many-boards",
};

/// Of the visitor's group: their own and the offered ones, or for the host all. The newest first.
pub fn open_to(database: &Connection, visitor: &Visitor) -> Result<Vec<ClassBoard>> {
    let read = |row: &Row<'_>| {
        let name: String = row.get("name")?;
        Ok(ClassBoard {
            id: row.get("id")?,
            owner: PersonId(row.get("owner")?),
            author: row.get("author")?,
            name: match row.get::<_, u32>("version")? {
                1 => name,
                version => format!("{name} ({version})"),
            },
            text: row.get("rules")?,
            is_offered: row.get("offered")?,
        })
    };
    let own = visitor.owner().ok().map(|owner| owner.0);
    let group = visitor.group().ok().map(|group| group.0);
    let query = "SELECT *, (SELECT name FROM people WHERE id = owner) AS author FROM class_boards
        WHERE group_id = ? AND (? OR owner = ? OR offered) ORDER BY id DESC";
    database
        .prepare_cached(query)?
        .query_map(params![group, visitor.is_host, own], read)?
        .collect()
}

/// The same board again changes nothing, in whichever version it was written.
pub fn add(
    database: &Connection,
    group: GroupId,
    owner: PersonId,
    name: &str,
    rules: &str,
) -> Result<()> {
    let insert = "INSERT INTO class_boards (owner, name, rules, group_id, version)
        SELECT ?1, ?2, ?3, ?4, (SELECT 1 + coalesce(max(version), 0) FROM class_boards WHERE owner = ?1 AND name = ?2)
        WHERE NOT EXISTS (SELECT 1 FROM class_boards WHERE owner = ?1 AND name = ?2 AND group_id = ?4
            AND replace(rules, 'version = 1', 'version = 2') = replace(?3, 'version = 1', 'version = 2'))";
    database
        .execute(insert, params![owner.0, name, rules, group.0])
        .map(drop)
}

pub fn offer(database: &Connection, id: i64) -> Result<()> {
    database
        .execute("UPDATE class_boards SET offered = 1 WHERE id = ?", [id])
        .map(drop)
}

/// Makes a leaver's offered boards the host's, numbered after any of the same name.
pub fn leave_to_host(database: &Connection, owner: PersonId) -> Result<()> {
    let update = "UPDATE class_boards AS board SET owner = ?2, version = version +
        (SELECT coalesce(max(version), 0) FROM class_boards
            WHERE owner = ?2 AND name = board.name AND group_id = board.group_id)
        WHERE owner = ?1 AND offered";
    (database.execute(update, [owner.0, PersonId::HOST.0])).map(drop)
}

pub fn delete(database: &Connection, id: i64) -> Result<()> {
    database
        .execute("DELETE FROM class_boards WHERE id = ?", [id])
        .map(drop)
}
