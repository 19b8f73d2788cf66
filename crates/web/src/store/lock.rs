//! One server to a data folder. The system frees the lock however the process ends.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::StoreError;

/// Apart from the lock file, which Windows would not let another process read.
const ADDRESS_FILE: &str = "server-address.txt";

pub struct FolderLock {
    folder: PathBuf,
    _file: File,
}

impl FolderLock {
    /// `None` if another server has the folder.
    pub fn acquire(folder: &Path) -> Result<Option<Self>, StoreError> {
        super::make_folder(folder)?;
        let file = File::options()
            .create(true)
            .append(true)
            .read(true)
            .open(folder.join("server.lock"))?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Self {
                folder: folder.to_owned(),
                _file: file,
            })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }

    /// Leaves our address for whoever finds the folder locked. It is only a courtesy.
    pub fn announce(&self, address: &str) {
        let _ = fs::write(self.folder.join(ADDRESS_FILE), address);
    }

    pub fn holder(folder: &Path) -> String {
        fs::read_to_string(folder.join(ADDRESS_FILE)).unwrap_or_default()
    }
}
