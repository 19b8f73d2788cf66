//! People, their devices and the invitation.

use std::collections::{BTreeMap, HashMap};

use podhradi_model::limits::DEVICES_OF_A_MEMBER;
use podhradi_model::{Invitation, Member, PAWNS, Person, PersonId};
use rusqlite::{Connection, Result, params};

use super::settings;
use crate::token::{code, token};

/// With 200 people, a guess is right once in 5,000 million.
const PERSONAL_CODE_LENGTH: usize = 8;
const INVITATION_CODE_LENGTH: usize = 6;

/// All of it, which is little enough to keep in memory.
pub struct StoredHousehold {
    pub members: BTreeMap<PersonId, Member>,
    pub devices: HashMap<String, PersonId>,
    /// `None` while the door is closed.
    pub invitation: Option<Invitation>,
}

pub fn roll(database: &Connection) -> Result<StoredHousehold> {
    let mut people = database.prepare_cached("SELECT id, name, pawn, code FROM people")?;
    let members = people.query_map([], |row| {
        let person = Person {
            id: PersonId(row.get(0)?),
            name: row.get(1)?,
            pawn: usize::from(row.get::<_, u8>(2)?) % PAWNS,
        };
        Ok((
            person.id,
            Member {
                person,
                code: row.get(3)?,
            },
        ))
    })?;
    let mut devices = database.prepare_cached("SELECT secret, person FROM devices")?;
    let devices = devices.query_map([], |row| Ok((row.get(0)?, PersonId(row.get(1)?))))?;
    let invitation = settings::get(database, "invitation-token")?
        .zip(settings::get(database, "invitation-code")?);
    Ok(StoredHousehold {
        members: members.flatten().collect(),
        devices: devices.flatten().collect(),
        invitation: invitation.map(|(token, code)| Invitation { token, code }),
    })
}

pub fn add(database: &Connection, name: &str, pawn: u8) -> Result<PersonId> {
    let insert = "INSERT INTO people (name, pawn, code) VALUES (?, ?, ?) RETURNING id";
    database.query_one(
        insert,
        params![name, pawn, code(PERSONAL_CODE_LENGTH)],
        |row| row.get(0).map(PersonId),
    )
}

pub fn rename(database: &Connection, person: PersonId, name: &str, pawn: u8) -> Result<()> {
    let update = "UPDATE people SET name = ?, pawn = ? WHERE id = ?";
    database
        .execute(update, params![name, pawn, person.0])
        .map(drop)
}

/// Whoever learnt the old code may be signed in with it, so every device is signed out.
pub fn renew_code(database: &Connection, person: PersonId) -> Result<()> {
    database.execute("DELETE FROM devices WHERE person = ?", [person.0])?;
    let update = "UPDATE people SET code = ? WHERE id = ?";
    database
        .execute(update, params![code(PERSONAL_CODE_LENGTH), person.0])
        .map(drop)
}

/// All that refers to them goes too.
pub fn remove(database: &Connection, person: PersonId) -> Result<()> {
    database
        .execute("DELETE FROM people WHERE id = ?", [person.0])
        .map(drop)
}

/// Returns the new device's secret. School computers never sign out, so the oldest ones lapse.
pub fn add_device(database: &Connection, person: PersonId) -> Result<String> {
    let secret = token();
    database.execute(
        "INSERT INTO devices VALUES (?, ?)",
        params![secret, person.0],
    )?;
    database.execute(
        "DELETE FROM devices WHERE rowid IN
         (SELECT rowid FROM devices WHERE person = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
        params![person.0, DEVICES_OF_A_MEMBER],
    )?;
    Ok(secret)
}

pub fn remove_device(database: &Connection, secret: &str) -> Result<()> {
    database
        .execute("DELETE FROM devices WHERE secret = ?", [secret])
        .map(drop)
}

/// Puts a new invitation in place of any other.
pub fn invite(database: &Connection) -> Result<()> {
    settings::set(database, "invitation-token", &token())?;
    settings::set(database, "invitation-code", &code(INVITATION_CODE_LENGTH))
}

pub fn close_door(database: &Connection) -> Result<()> {
    let delete = "DELETE FROM settings WHERE name IN ('invitation-token', 'invitation-code')";
    database.execute(delete, []).map(drop)
}
