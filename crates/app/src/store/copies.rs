//! The copies of the database that are kept before a migration or a restore.

use jiff::civil::DateTime;
use podhradi_model::copies::{KeptCopy, Occasion};
use rusqlite::{Connection, OpenFlags, Result};

use super::{StoreError, version};
use crate::shell::Copies;

/// Local time, in a form that both SQLite and `jiff` know.
const MOMENT: &str = "%Y-%m-%d-%H%M%S";

/// A name for a copy made now, which no file has.
pub fn copy_name(occasion: Occasion, copies: &dyn Copies) -> Result<String, StoreError> {
    // A migration comes before there is any other clock, and the database itself may be damaged.
    let (clock, taken) = (Connection::open_in_memory()?, copies.names()?);
    let query = "SELECT strftime(?, 'now', 'localtime', ? || ' seconds')";
    let mut later = 0;
    loop {
        let moment: String = clock.query_one(query, (MOMENT, later), |row| row.get(0))?;
        let name = format!("podhradi-{moment}-before-{}.sqlite", occasion.name());
        if !taken.contains(&name) {
            return Ok(name);
        }
        later += 1;
    }
}

fn parse_name(name: &str) -> Option<(DateTime, Occasion)> {
    let middle = name.strip_prefix("podhradi-")?.strip_suffix(".sqlite")?;
    let (moment, occasion) = middle.split_once("-before-")?;
    let occasion = Occasion::ALL.into_iter().find(|it| it.name() == occasion)?;
    Some((DateTime::strptime(MOMENT, moment).ok()?, occasion))
}

/// Whether a name that came from outside is that of a copy, and so of no other file.
pub fn is_copy(name: &str, copies: &dyn Copies) -> Result<bool, StoreError> {
    Ok(parse_name(name).is_some() && copies.names()?.iter().any(|known| known == name))
}

/// Copies the database, unless it is new, and then makes a change that is all or none. Gives the
/// name of the copy. A failure leaves no copy.
pub(super) fn keep_before(
    occasion: Occasion,
    connection: &mut Connection,
    copies: Option<&dyn Copies>,
    change: impl FnOnce(&mut Connection) -> Result<(), StoreError>,
) -> Result<Option<String>, StoreError> {
    let is_new = version(connection)? == 0;
    let Some(copies) = copies.filter(|_| !is_new) else {
        return change(connection).map(|()| None);
    };
    let name = copy_name(occasion, copies)?;
    copies.create(&name)?;
    let path = copies.path(&name);
    let bytes = path.as_os_str().as_encoded_bytes();
    let copied = connection.execute("VACUUM INTO CAST(? AS TEXT)", [bytes]);
    let changed = (copied.map_err(StoreError::from)).and_then(|_| change(connection));
    changed.inspect_err(|_| drop(copies.delete(&name)))?;
    Ok(Some(name))
}

pub fn open(name: &str, copies: &dyn Copies) -> Result<Connection> {
    Connection::open_with_flags(copies.path(name), OpenFlags::SQLITE_OPEN_READ_ONLY)
}

/// The newest first.
pub fn list(
    database: &Connection,
    copies: &dyn Copies,
    now: DateTime,
) -> Result<Vec<KeptCopy>, StoreError> {
    let mut kept = Vec::new();
    for name in copies.names()? {
        if let Some((moment, occasion)) = parse_name(&name) {
            let removed = open(&name, copies).and_then(|copy| only_in(&copy, database));
            kept.push(KeptCopy {
                name,
                occasion,
                seconds_ago: now.duration_since(moment).as_secs().max(0),
                // It may be from before there were people, or damaged.
                removed: removed.unwrap_or_default(),
            });
        }
    }
    kept.sort_by(|one, other| other.name.cmp(&one.name));
    Ok(kept)
}

/// After a restore, a number may be somebody else's, so the name or the code must agree too.
fn only_in(copy: &Connection, database: &Connection) -> Result<Vec<String>> {
    let mut here =
        database.prepare("SELECT 1 FROM people WHERE id = ? AND (name = ? OR code = ?)")?;
    let mut there = copy.prepare("SELECT id, name, code FROM people WHERE id != 0")?;
    let mut names = Vec::new();
    for person in there.query_map([], |row| <(i64, String, Option<String>)>::try_from(row))? {
        let (id, name, code) = person?;
        if !here.exists((id, &name, code))? {
            names.push(name);
        }
    }
    Ok(names)
}
