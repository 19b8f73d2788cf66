//! What is kept in the SQLite database.

pub mod cache;
pub mod class;
pub mod daily;
pub mod designs;
pub mod error;
pub mod games;
pub mod groups;
pub mod mazes;
pub mod people;
mod quota;
pub mod results;
pub mod settings;
pub mod tournaments;
pub mod walks;

use std::sync::Arc;

use podhradi_arena::GameKind;
use rusqlite::types::Type;
use rusqlite::{Connection, Row};
use rusqlite_migration::{M, Migrations};

use crate::shell::{Change, Database, Query};

pub use error::StoreError;
pub use quota::Quota;

/// A released migration never changes. Add the next one at the end.
const MIGRATIONS: &[M<'static>] = &[
    M::up(include_str!("migrations/1-games.sql")),
    M::up(include_str!("migrations/2-mazes.sql")),
    M::up(include_str!("migrations/3-people.sql")),
    M::up(include_str!("migrations/4-mazes-by-owner.sql")),
    M::up(include_str!("migrations/5-designs.sql")),
    M::up(include_str!("migrations/6-tournaments.sql")),
    M::up(include_str!("migrations/7-class.sql")),
    M::up(include_str!("migrations/8-rounds-are-tournaments.sql")),
    M::up(include_str!("migrations/9-groups.sql")),
    M::up(include_str!("migrations/10-cache.sql")),
];

/// The row's column `game`.
fn game(row: &Row<'_>) -> rusqlite::Result<GameKind> {
    let game = row.get::<_, String>("game")?.parse::<GameKind>();
    game.map_err(|unknown| rusqlite::Error::FromSqlConversionFailure(0, Type::Text, unknown.into()))
}

/// The application's side of the database. Queries and changes are closures over a connection.
#[derive(Clone)]
pub struct Store(Arc<dyn Database>);

impl Store {
    /// A store that has `database` run its closures.
    pub fn new(database: Arc<dyn Database>) -> Self {
        Self(database)
    }

    /// Like [`write`](Self::write), for a change that must work on a full disk, such as deleting.
    pub async fn erase<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T> + Clone + Send + 'static,
    ) -> Result<T, StoreError> {
        let again = change.clone();
        match self.change(change, false).await {
            Err(StoreError::Full | StoreError::Other(_)) => {}
            outcome => return outcome,
        }
        self.change(again, true).await
    }

    /// Makes a change, all of it or none. Once this returns `Ok`, it is on the disk.
    pub async fn write<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        self.change(change, false).await
    }

    /// Reads from one consistent state, without holding up any write.
    pub async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        let (query, outcome) = Query::new(query);
        self.0.read(query);
        outcome.await.map_err(|_| StoreError::Closed)?
    }

    async fn change<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
        on_reserve: bool,
    ) -> Result<T, StoreError> {
        let (change, outcome) = Change::new(change, on_reserve);
        self.0.write(change);
        outcome.await.map_err(|_| StoreError::Closed)?
    }
}

/// Fails for a database from a newer program. It changes nothing.
pub fn refuse_newer(connection: &Connection) -> Result<(), StoreError> {
    match connection.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0)) {
        Ok(version) if version as usize > MIGRATIONS.len() => Err(StoreError::Newer(version)),
        // Any fault shows again on a connection that writes, which can also mend an interrupted start.
        _ => Ok(()),
    }
}

/// Brings the database up to date, and readies `connection` for changes.
pub fn migrate(connection: &mut Connection) -> Result<(), StoreError> {
    // A column that refers to another table can be added only while this is off.
    connection.pragma_update(None, "foreign_keys", false)?;
    Migrations::from_slice(MIGRATIONS)
        .to_latest(connection)
        .map_err(|error| match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => StoreError::Other(other.to_string()),
        })?;
    connection.pragma_update(None, "foreign_keys", true)?;
    Ok(())
}
