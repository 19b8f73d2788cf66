//! Backing a data folder up, and restoring it, from outside the browser.

use std::fs;
use std::path::{Path, PathBuf};

use podhradi_app::shell::Copies;
use podhradi_app::{Backup, BadBackup, StoreError, copy_name};
use podhradi_model::copies::Occasion;
use rusqlite::{Connection, OpenFlags};

use super::folder::{DATABASE, Folder, SUFFIXES};
use super::{FolderLock, LOGGING, connect, prepare};
use crate::StartError;

/// The bytes of a backup. It changes nothing, and a server may be running on that folder.
pub fn back_up(folder: &Path) -> Result<Vec<u8>, StartError> {
    let read = || {
        let path = std::path::absolute(folder.join(DATABASE))?;
        if !path.try_exists()? {
            return Err(StoreError::Other(format!("it has no {DATABASE}")));
        }
        // Only a connection that may write clears its log away again.
        let database = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        Backup::of(&database)?.into_bytes()
    };
    read().map_err(|cause| StartError::data(folder, cause))
}

/// Checks the `bytes` of `file`. The database of a killed server is read together with its log,
/// which in earlier releases could hold everything.
pub fn read_backup(file: &Path, bytes: Vec<u8>) -> Result<Backup, BadBackup> {
    let Ok(file) = file.canonicalize() else {
        return Backup::from_bytes(bytes);
    };
    let mut log = file.clone().into_os_string();
    log.push("-wal");
    if bytes.get(LOGGING) != Some(&2) || !fs::metadata(log).is_ok_and(|log| log.len() > 0) {
        return Backup::from_bytes(bytes);
    }
    let database = Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_ONLY);
    let whole = database.and_then(|database| Backup::of(&database));
    whole.map_or(Err(BadBackup::Damaged), Backup::checked)
}

/// Puts a backup in place of all in a data folder, on which no server may be running. Gives the
/// file that has what was there before, if there was anything.
pub fn restore(folder: &Path, backup: &Backup) -> Result<Option<PathBuf>, StartError> {
    let _lock = FolderLock::acquire(folder)?;
    let replace = || {
        let folder = Folder::make(folder)?;
        let attempt = || {
            prepare(&folder)?;
            backup.restore(&mut connect(&folder)?, Some(&folder))
        };
        let kept = match attempt() {
            Err(StoreError::Damaged) => {
                let name = set_aside(&folder)?;
                attempt()?;
                Some(name)
            }
            outcome => outcome?,
        };
        Ok(kept.map(|name| folder.path(&name)))
    };
    replace().map_err(|cause| StartError::data(folder, cause))
}

/// SQLite cannot copy a damaged database, so its files are renamed.
fn set_aside(folder: &Folder) -> Result<String, StoreError> {
    let name = copy_name(Occasion::Restore, folder)?;
    for suffix in SUFFIXES {
        let [from, to] = [DATABASE, &name].map(|name| folder.path(&format!("{name}{suffix}")));
        if from.exists() {
            fs::rename(from, to)?;
        }
    }
    Ok(name)
}
