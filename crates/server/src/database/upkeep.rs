//! What the writer does besides writing: it moves the log into the database, gives room back, and
//! keeps some for a full disk.

use std::io::{self, Read};
use std::sync::Arc;
use std::time::{Duration, Instant};

use podhradi_app::shell::Copies;
use rusqlite::{Connection, Result};

use super::folder::Folder;

/// This long after a change, the database's own file has it.
const LOG_TIME: Duration = Duration::from_secs(1);
const RESERVE: &str = "reserve.bin";
/// Even deleting writes to the log first, so this much is set aside for it.
const RESERVE_BYTES: u64 = 4 << 20;
/// Fewer free pages than this will soon be used again.
const SPARE_PAGES: u32 = 16;
/// Pages given back at a time, which is as long as a move can be kept waiting.
const SLICE_PAGES: u32 = 128;

pub struct Upkeep {
    folder: Arc<Folder>,
    reserve_is_due: bool,
    /// When the log is to be emptied, unless it is empty.
    log_is_due: Option<Instant>,
}

impl Upkeep {
    pub fn new(folder: Arc<Folder>) -> Self {
        Self {
            folder,
            reserve_is_due: true,
            log_is_due: Some(Instant::now()),
        }
    }

    pub fn release_reserve(&mut self) {
        let _ = self.folder.delete(RESERVE);
        self.reserve_is_due = true;
    }

    /// Call it after each commit, since a busy writer may never get to a [`step`](Self::step).
    pub fn after_change(&mut self, database: &Connection) {
        (self.log_is_due).get_or_insert_with(|| Instant::now() + LOG_TIME);
        self.empty_log_if_due(database);
    }

    /// Does a little while nothing waits, and tells how soon there is more to do, if ever.
    pub fn step(&mut self, database: &Connection) -> Option<Duration> {
        if shrink(database).unwrap_or(false) {
            self.after_change(database);
            return Some(Duration::ZERO);
        }
        if std::mem::take(&mut self.reserve_is_due) {
            // The log may hold the room that the reserve needs.
            let _ = empty_log(database);
            let _ = self.fill_reserve();
        }
        self.empty_log_if_due(database);
        Some(self.log_is_due?.saturating_duration_since(Instant::now()))
    }

    fn empty_log_if_due(&mut self, database: &Connection) {
        if self.log_is_due.is_some_and(|due| due <= Instant::now()) {
            let is_empty = empty_log(database).unwrap_or(false);
            self.log_is_due = (!is_empty).then(|| Instant::now() + LOG_TIME);
        }
    }

    fn fill_reserve(&self) -> io::Result<u64> {
        let mut file = self.folder.open(RESERVE)?;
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
pub fn empty_log(database: &Connection) -> Result<bool> {
    let patience: u32 = database.pragma_query_value(None, "busy_timeout", |row| row.get(0))?;
    database.pragma_update(None, "busy_timeout", 0)?;
    let busy = database.query_one("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| {
        row.get::<_, bool>(0)
    });
    database.pragma_update(None, "busy_timeout", patience)?;
    Ok(!busy?)
}
