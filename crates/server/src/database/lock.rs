//! One server to a data folder. The system frees the lock however the process ends.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::Path;

use podhradi_app::shell::Copies;

use super::folder::Folder;
use crate::StartError;

/// Apart from the lock file, which Windows would not let another process read.
const ADDRESS_FILE: &str = "server-address.txt";

pub struct FolderLock {
    _file: File,
}

impl FolderLock {
    /// Fails if a server has the folder.
    pub fn acquire(folder: &Path) -> Result<Self, StartError> {
        let data_error = |cause: io::Error| StartError::data(folder, cause.into());
        let file = Folder::make(folder).and_then(|folder| folder.open("server.lock"));
        let file = file.map_err(data_error)?;
        match file.try_lock() {
            Ok(()) => Ok(Self { _file: file }),
            Err(TryLockError::WouldBlock) => Err(StartError::AlreadyRunning {
                folder: folder.to_owned(),
                address: Self::holder(folder).0,
            }),
            Err(TryLockError::Error(cause)) => Err(data_error(cause)),
        }
    }

    /// Leaves our address and private link for whoever finds the folder locked. It is only a courtesy.
    pub fn announce(folder: &Path, address: &str, private: Option<&str>) {
        let _ = Folder::make(folder).and_then(|folder| {
            // A new file, since somebody may have the old one open from when it was not private.
            let _ = folder.delete(ADDRESS_FILE);
            let mut file = folder.open(ADDRESS_FILE)?;
            write!(file, "{address}\n{}", private.unwrap_or_default())
        });
    }

    pub fn holder(folder: &Path) -> (String, Option<String>) {
        let announced = fs::read_to_string(folder.join(ADDRESS_FILE)).unwrap_or_default();
        let mut lines = announced.lines().map(str::to_owned);
        (lines.next().unwrap_or_default(), lines.next())
    }
}
