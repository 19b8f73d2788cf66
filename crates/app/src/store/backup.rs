//! A backup is a SQLite database followed by one line, its seal: `Podhradi backup VERSION CHANGES CRC`.
//!
//! SQLite ignores that line, so a backup opens as a database. A database with no seal, or that SQLite
//! has changed since, restores as a backup, only without the check of every byte.

use podhradi_model::copies::Occasion;
use podhradi_model::{Refusal, Refused};
use rusqlite::backup::StepResult;
use rusqlite::{Connection, MAIN_DB};

use super::{StoreError, copies, migrate, people, refuse_newer, settings, version};
use crate::shell::Copies;

const VERSION: u32 = 1;
const SEAL: &str = "Podhradi backup ";
const SQLITE: &[u8] = b"SQLite format 3\0";
/// The size of any database is a multiple of this, and a seal is shorter.
const SMALLEST_PAGE: usize = 512;

/// Why a file cannot be restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each has its message")]
pub enum BadBackup {
    #[error("it is not a backup of Podhradí")]
    Foreign,
    #[error("the backup is damaged or cut short")]
    Damaged,
    #[error("the backup is from a newer Podhradí; update the program")]
    Newer,
}

impl From<BadBackup> for Refusal {
    fn from(fault: BadBackup) -> Self {
        let code = match fault {
            BadBackup::Foreign => "refused-backup-foreign",
            BadBackup::Damaged => "refused-backup-damaged",
            BadBackup::Newer => "refused-backup-newer",
        };
        Self::new(Refused::BadInput, code)
    }
}

/// A whole database, in memory.
pub struct Backup(Connection);

impl Backup {
    /// The database as it is now.
    pub fn of(database: &Connection) -> rusqlite::Result<Self> {
        let mut memory = Connection::open_in_memory()?;
        copy(database, &mut memory)?;
        Ok(Self(memory))
    }

    /// The file. It has none of the settings that belong to this computer, such as the host's key.
    pub fn into_bytes(mut self) -> Result<Vec<u8>, StoreError> {
        refuse_newer(&self.0)?;
        settings::replace_hosts(&self.0, Vec::new())?;
        // Nothing that was deleted goes with it.
        self.0.execute_batch("PRAGMA temp_store = MEMORY; VACUUM")?;
        let mut bytes = self.0.serialize(MAIN_DB)?.to_vec();
        mark_as_without_log(&mut bytes);
        let line = seal(&bytes) + &checksum(&bytes);
        bytes.extend(line.as_bytes());
        Ok(bytes)
    }

    /// Checks a file, and brings it up to date.
    pub fn from_bytes(mut bytes: Vec<u8>) -> Result<Self, BadBackup> {
        let line = bytes.split_off(bytes.len() / SMALLEST_PAGE * SMALLEST_PAGE);
        let line = String::from_utf8_lossy(&line);
        let stated =
            (line.strip_prefix(SEAL)).and_then(|rest| rest.split(' ').next()?.parse().ok());
        if stated > Some(VERSION) {
            return Err(BadBackup::Newer);
        }
        if !bytes.starts_with(SQLITE) && stated.is_none() {
            return Err(BadBackup::Foreign);
        }
        let is_altered = |sum| sum != checksum(&bytes);
        if bytes.is_empty() || line.strip_prefix(&seal(&bytes)).is_some_and(is_altered) {
            return Err(BadBackup::Damaged);
        }
        mark_as_without_log(&mut bytes);
        Self(load(bytes).map_err(|_| BadBackup::Damaged)?).checked()
    }

    /// Checks it, and brings it up to date.
    pub fn checked(self) -> Result<Self, BadBackup> {
        let Self(mut database) = self;
        refuse_newer(&database).map_err(|_| BadBackup::Newer)?;
        if !is_sound(&database).unwrap_or(false) {
            return Err(BadBackup::Damaged);
        }
        if !becomes_ours(&mut database).unwrap_or(false) {
            return Err(BadBackup::Foreign);
        }
        // The application cannot open without its people.
        people::roll(&database).map_err(|_| BadBackup::Damaged)?;
        Ok(Self(database))
    }

    /// Takes the place of all in `database` but this computer's settings, or changes nothing. Gives
    /// the name of the copy that has what was replaced.
    pub fn restore(
        &self,
        database: &mut Connection,
        copies: Option<&dyn Copies>,
    ) -> Result<Option<String>, StoreError> {
        settings::replace_hosts(&self.0, settings::hosts(database)?)?;
        settings::note_restore(&self.0)?;
        let shrinking: u8 = database.pragma_query_value(None, "auto_vacuum", |row| row.get(0))?;
        self.0.pragma_update(None, "auto_vacuum", shrinking)?;
        self.0.execute_batch("VACUUM")?;
        copies::keep_before(Occasion::Restore, database, copies, |database| {
            Ok(copy(&self.0, database)?)
        })
    }
}

/// Up to the checksum. It names the header's count of changes, so that one ends the seal.
fn seal(database: &[u8]) -> String {
    let changes = u32::from_be_bytes(std::array::from_fn(|byte| database[24 + byte]));
    format!("{SEAL}{VERSION} {changes} ")
}

fn checksum(database: &[u8]) -> String {
    format!("{:08x}\n", crc32fast::hash(database))
}

/// These bytes of the header tell SQLite to look for a `-wal` file.
fn mark_as_without_log(database: &mut [u8]) {
    database[18..20].fill(1);
}

fn load(bytes: Vec<u8>) -> rusqlite::Result<Connection> {
    let mut database = Connection::open_in_memory()?;
    database.deserialize_read_exact(MAIN_DB, &bytes[..], bytes.len(), false)?;
    Ok(database)
}

/// In one transaction.
fn copy(from: &Connection, to: &mut Connection) -> rusqlite::Result<()> {
    let busy = rusqlite::ffi::Error::new(rusqlite::ffi::SQLITE_BUSY);
    match rusqlite::backup::Backup::new(from, to)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => Err(rusqlite::Error::SqliteFailure(busy, None)),
    }
}

fn is_sound(database: &Connection) -> rusqlite::Result<bool> {
    let query = "SELECT integrity_check = 'ok' FROM pragma_integrity_check LIMIT 1";
    database.query_one(query, [], |row| row.get(0))
}

/// Migrates it, and tells whether it then has every column that a new database has.
fn becomes_ours(database: &mut Connection) -> Result<bool, StoreError> {
    if version(database)? == 0 {
        return Ok(false);
    }
    let mut new = Connection::open_in_memory()?;
    migrate(&mut new, None)?;
    migrate(database, None)?;
    let columns = |database: &Connection| -> rusqlite::Result<Vec<String>> {
        let query = "SELECT it.name || '.' || field.name
            FROM sqlite_schema AS it, pragma_table_info(it.name) AS field WHERE it.type = 'table'";
        (database.prepare(query)?.query_map([], |row| row.get(0))?).collect()
    };
    let found = columns(database)?;
    Ok(columns(&new)?.iter().all(|column| found.contains(column)))
}
