//! What the writer does while nothing waits: it gives room back, and keeps some for a full disk.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use rusqlite::{Connection, Result};

/// Even deleting writes to the log first, so this much is set aside for it.
const RESERVE_BYTES: u64 = 4 << 20;
/// Fewer free pages than this will soon be used again.
const SPARE_PAGES: u32 = 16;
/// Pages given back at a time, which is as long as a move can be kept waiting.
const SLICE_PAGES: u32 = 128;

pub struct Upkeep {
    reserve: PathBuf,
    reserve_is_due: bool,
    has_shrunk: bool,
}

impl Upkeep {
    pub fn new(folder: &Path) -> Self {
        Self {
            reserve: folder.join("reserve.bin"),
            reserve_is_due: true,
            has_shrunk: false,
        }
    }

    pub fn release_reserve(&mut self) {
        let _ = fs::remove_file(&self.reserve);
        self.reserve_is_due = true;
    }

    /// Does a little, and tells whether there is more. What fails is tried after the next change.
    pub fn step(&mut self, database: &Connection) -> bool {
        if shrink(database).unwrap_or(false) {
            self.has_shrunk = true;
            return true;
        }
        // The file gets shorter only when the log is moved into it.
        if self.has_shrunk || self.reserve_is_due {
            self.has_shrunk = !empty_log(database).unwrap_or(true);
        }
        if std::mem::take(&mut self.reserve_is_due) {
            let _ = self.fill_reserve();
        }
        false
    }

    fn fill_reserve(&self) -> io::Result<u64> {
        let mut file = File::options()
            .create(true)
            .append(true)
            .open(&self.reserve)?;
        let lacking = RESERVE_BYTES.saturating_sub(file.metadata()?.len());
        io::copy(&mut io::repeat(0xff).take(lacking), &mut file)
    }
}

fn shrink(database: &Connection) -> Result<bool> {
    let free_pages =
        || database.pragma_query_value(None, "freelist_count", |row| row.get::<_, u32>(0));
    let before = free_pages()?;
    if before <= SPARE_PAGES {
        return Ok(false);
    }
    database.pragma(None, "incremental_vacuum", SLICE_PAGES, |_| Ok(()))?;
    Ok(free_pages()? < before)
}

/// Waits for no reader, and tells whether none was in the way.
fn empty_log(database: &Connection) -> Result<bool> {
    let patience: u32 = database.pragma_query_value(None, "busy_timeout", |row| row.get(0))?;
    database.pragma_update(None, "busy_timeout", 0)?;
    let busy = database.query_one("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| {
        row.get::<_, bool>(0)
    });
    database.pragma_update(None, "busy_timeout", patience)?;
    Ok(!busy?)
}
