//! SQLite's files in the browser's private file system: the database, and its copies.

use std::cell::OnceCell;
use std::path::PathBuf;
use std::rc::Rc;

use podhradi_app::StoreError;
use podhradi_app::shell::Copies;
use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_rs::vfs::VfsFilesManager;
use sqlite_wasm_vfs::sahpool::{OpfsSAHError, OpfsSAHPoolCfgBuilder, OpfsSAHPoolUtil, install};

/// A browser opens a file only asynchronously, so some are opened ahead: for the logs, and for the
/// copies that are made before the next start.
const SPARE_FILES: usize = 8;

thread_local! {
    /// Only the tasks' worker has it.
    static POOL: OnceCell<Rc<OpfsSAHPoolUtil>> = const { OnceCell::new() };
}

pub struct Files;

impl Files {
    /// Makes SQLite keep its files in `folder`.
    pub async fn install(folder: &str) -> Result<Self, StoreError> {
        let options = OpfsSAHPoolCfgBuilder::new().directory(folder).build();
        let pool = install::<WasmOsCallback>(&options, true).await;
        let pool = Rc::new(pool.map_err(failure)?);
        // With a full disk this fails, and the database still has to open.
        let _ = (pool.ensure_capacity(pool.len().map_err(failure)? + SPARE_FILES)).await;
        POOL.with(|kept| _ = kept.set(pool));
        Ok(Self)
    }
}

fn pool() -> Rc<OpfsSAHPoolUtil> {
    POOL.with(|pool| pool.get().expect("this is the tasks' worker").clone())
}

fn failure(error: OpfsSAHError) -> StoreError {
    StoreError::Other(error.to_string())
}

impl Copies for Files {
    fn names(&self) -> Result<Vec<String>, StoreError> {
        pool().names().map_err(failure)
    }

    fn path(&self, name: &str) -> PathBuf {
        name.into()
    }

    fn delete(&self, name: &str) -> Result<(), StoreError> {
        pool().remove(name).map(drop).map_err(failure)
    }
}
