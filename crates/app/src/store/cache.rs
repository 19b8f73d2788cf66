//! What took long to work out. It can be worked out again, so a fault of the store only costs time.

use podhradi_model::limits::CACHE_BYTES;
use rusqlite::{Connection, Result, params};

use super::Store;

pub async fn find(store: &Store, key: String) -> Option<Vec<u8>> {
    store.read(move |database| get(database, &key)).await.ok()
}

/// The value goes when `game` does, or when newer ones need its room.
pub async fn keep(store: &Store, key: String, game: String, value: Vec<u8>) {
    let change = move |database: &Connection| put(database, &key, &game, &value, CACHE_BYTES);
    let _ = store.write(change).await;
}

fn get(database: &Connection, key: &str) -> Result<Vec<u8>> {
    let query = "SELECT value FROM cache WHERE key = ?";
    database.query_one(query, [key], |row| row.get(0))
}

fn put(database: &Connection, key: &str, game: &str, value: &[u8], room: u32) -> Result<usize> {
    database.execute(
        "REPLACE INTO cache VALUES (?, ?, ?)",
        params![key, game, value],
    )?;
    database.execute(
        "DELETE FROM cache WHERE rowid IN (
            SELECT id FROM (SELECT rowid AS id, sum(length(value)) OVER (ORDER BY rowid DESC) AS total FROM cache)
            WHERE total > ?)",
        [room],
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_values_give_way() {
        let mut database = Connection::open_in_memory().unwrap();
        crate::store::migrate(&mut database, None).unwrap();
        database.pragma_update(None, "foreign_keys", false).unwrap();
        for key in ["a", "b", "a", "c"] {
            put(&database, key, "game", &[7; 4], 10).unwrap();
        }
        let is_kept = |key| get(&database, key).is_ok();
        assert_eq!(["a", "b", "c"].map(is_kept), [true, false, true]);
    }
}
