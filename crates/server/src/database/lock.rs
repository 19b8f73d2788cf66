//! One server to a data folder. The system frees the lock however the process ends.

use std::fs::{self, File, TryLockError};
use std::path::Path;

use podhradi_app::StoreError;

/// Apart from the lock file, which Windows would not let another process read.
const ADDRESS_FILE: &str = "server-address.txt";

pub struct FolderLock {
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
            Ok(()) => Ok(Some(Self { _file: file })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }

    /// Leaves our address and private link for whoever finds the folder locked. It is only a courtesy.
    pub fn announce(folder: &Path, address: &str, private: Option<&str>) {
        let _ = fs::write(
            folder.join(ADDRESS_FILE),
            format!("{address}\n{}", private.unwrap_or_default()),
        );
    }

    pub fn holder(folder: &Path) -> (String, Option<String>) {
        let announced = fs::read_to_string(folder.join(ADDRESS_FILE)).unwrap_or_default();
        let mut lines = announced.lines().map(str::to_owned);
        (lines.next().unwrap_or_default(), lines.next())
    }
}
