//! Each person's designs for Ludo. A design is known by its text, so its page needs no id, and a
//! bookmark of an earlier state branches off rather than overwrites.

use podhradi_model::PersonId;
use podhradi_model::design::StoredDesign;
use podhradi_model::limits::MEMBER_DESIGNS;
use rusqlite::{Connection, OptionalExtension, Result, params};

use super::Quota;

pub const QUOTA: Quota = Quota {
    used: "SELECT count(*) FROM designs WHERE owner = ?",
    most: MEMBER_DESIGNS,
    message: "designer-too-many",
};

/// Makes `design` the owner's latest. It takes the place of the one that it was `edited_from`, or
/// else, as a fresh start, of any earlier start that was never edited.
pub fn keep(
    database: &Connection,
    owner: PersonId,
    design: &str,
    edited_from: Option<&str>,
) -> Result<()> {
    // A design that was stored as version 1 differs from today's text only in that number.
    let remove = r#"DELETE FROM designs WHERE owner = ?
        AND replace(design, '{"version":1,', '{"version":2,') = ? RETURNING is_edited"#;
    let remove = |design: &str| {
        database
            .query_row(remove, params![owner.0, design], |row| row.get(0))
            .optional()
    };
    let twin: Option<bool> = remove(design)?;
    match edited_from {
        // Going back to a design that is kept already leaves the other one kept too.
        Some(_) if twin.is_some() => {}
        Some(before) => drop(remove(before)?),
        None => drop(database.execute(
            "DELETE FROM designs WHERE owner = ? AND NOT is_edited",
            [owner.0],
        )?),
    }
    let is_edited = twin.unwrap_or(edited_from.is_some());
    let insert = "INSERT INTO designs (owner, design, is_edited) VALUES (?, ?, ?)";
    database
        .execute(insert, params![owner.0, design, is_edited])
        .map(drop)
}

/// The latest first, from below the id `before`.
pub fn list(
    database: &Connection,
    owner: PersonId,
    before: Option<i64>,
    most: u32,
) -> Result<Vec<StoredDesign>> {
    let query =
        "SELECT id, design FROM designs WHERE owner = ? AND id < ? ORDER BY id DESC LIMIT ?";
    let mut query = database.prepare_cached(query)?;
    let kept = query.query_map(params![owner.0, before.unwrap_or(i64::MAX), most], |row| {
        Ok(StoredDesign {
            id: row.get(0)?,
            design: row.get(1)?,
        })
    });
    kept?.collect()
}

/// Tells whether the owner had it.
pub fn delete(database: &Connection, owner: PersonId, id: i64) -> Result<bool> {
    Ok(database.execute(
        "DELETE FROM designs WHERE owner = ? AND id = ?",
        [owner.0, id],
    )? > 0)
}

#[cfg(test)]
mod tests {
    use podhradi_model::design::Design;

    use super::*;

    #[test]
    fn an_edit_takes_the_place_of_a_design_that_was_stored_as_version_1() {
        let (database, owner) = (Connection::open_in_memory().unwrap(), PersonId(1));
        let table = "CREATE TABLE designs (id INTEGER PRIMARY KEY, owner, design, is_edited)";
        database.execute_batch(table).unwrap();
        let today = Design::default().to_json();
        let stored = today.replace(r#""version":2"#, r#""version":1"#);
        assert_ne!(stored, today);
        keep(&database, owner, &stored, Some("")).unwrap();
        keep(&database, owner, "edited", Some(&today)).unwrap();
        let kept = list(&database, owner, None, 9).unwrap();
        assert!(kept.len() == 1 && kept[0].design == "edited");
    }
}
