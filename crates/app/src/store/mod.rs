//! What is kept in the SQLite database.

pub mod backup;
mod board_titles;
pub mod cache;
pub mod class;
pub mod copies;
pub mod daily;
pub mod designs;
pub mod erasure;
pub mod error;
pub mod games;
pub mod groups;
pub mod help;
pub mod mazes;
pub mod people;
mod quota;
pub mod results;
pub mod settings;
pub mod tournaments;
pub mod walks;

use std::sync::{Arc, LazyLock};

use podhradi_arena::UnknownGame;
use podhradi_model::copies::Occasion;
use rusqlite::types::Type;
use rusqlite::{Connection, Row, Transaction};
use rusqlite_migration::{M, Migrations};
use tokio::sync::watch;

use crate::shell::{Change, Copies, Database, Query};

pub use error::StoreError;
pub use quota::Quota;

/// A released migration never changes. Add the next one at the end.
static MIGRATIONS: LazyLock<Vec<M<'static>>> = LazyLock::new(|| {
    vec![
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
        M::up(include_str!("migrations/11-help.sql")),
        M::up_with_hook(
            include_str!("migrations/12-seats-belong-to-people.sql"),
            |database: &Transaction<'_>| Ok(results::fill_origins(database)?),
        ),
        M::up(include_str!("migrations/13-assignments.sql")),
    ]
});

/// The row's column `game`.
fn game<T: std::str::FromStr<Err = UnknownGame>>(row: &Row<'_>) -> rusqlite::Result<T> {
    let game = row.get::<_, String>("game")?.parse::<T>();
    game.map_err(|unknown| rusqlite::Error::FromSqlConversionFailure(0, Type::Text, unknown.into()))
}

/// The application's side of the database. Queries and changes are closures over a connection.
#[derive(Clone)]
pub struct Store {
    database: Arc<dyn Database>,
    /// Once it is, nothing more is read or written, since it would rest on data that is gone.
    is_replaced: watch::Sender<bool>,
}

impl Store {
    /// A store that has `database` run its closures.
    pub fn new(database: Arc<dyn Database>) -> Self {
        let is_replaced = watch::Sender::new(false);
        Self {
            database,
            is_replaced,
        }
    }

    /// Another store over the same database, which a restore can end by itself.
    pub(crate) fn fresh(&self) -> Self {
        Self::new(self.database.clone())
    }

    pub(crate) fn copies(&self) -> Option<Arc<dyn Copies>> {
        self.database.copies()
    }

    /// Puts a backup in place of everything. This store and its clones are then closed.
    pub(crate) async fn restore(&self, backup: backup::Backup) -> Result<(), StoreError> {
        let (copies, is_replaced) = (self.copies(), self.is_replaced.clone());
        self.rewrite(move |connection| {
            backup.restore(connection, copies.as_deref())?;
            is_replaced.send_replace(true);
            Ok(())
        })
        .await
    }

    /// Ends when a restore has closed this store.
    pub(crate) async fn replaced(&self) {
        let _ = self.is_replaced.subscribe().wait_for(|it| *it).await;
    }

    /// Makes a change that can be in no transaction.
    async fn rewrite(
        &self,
        change: impl FnOnce(&mut Connection) -> Result<(), StoreError> + Send + 'static,
    ) -> Result<(), StoreError> {
        let (change, outcome) = Change::alone(change);
        self.database.write(change);
        outcome.await.map_err(|_| StoreError::Closed)?
    }

    /// The closure, made to do nothing if a restore comes before its turn.
    fn unless_replaced<T, Work: FnOnce(&Connection) -> rusqlite::Result<T>>(
        &self,
        work: Work,
    ) -> impl FnOnce(&Connection) -> rusqlite::Result<Option<T>> + use<T, Work> {
        let is_replaced = self.is_replaced.clone();
        move |database: &Connection| {
            let is_current = !*is_replaced.borrow();
            is_current.then(|| work(database)).transpose()
        }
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
        let (query, outcome) = Query::new(self.unless_replaced(query));
        self.database.read(query);
        outcome.await.unwrap_or(Ok(None))?.ok_or(StoreError::Closed)
    }

    async fn change<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
        on_reserve: bool,
    ) -> Result<T, StoreError> {
        let (change, outcome) = Change::new(self.unless_replaced(change), on_reserve);
        self.database.write(change);
        outcome.await.unwrap_or(Ok(None))?.ok_or(StoreError::Closed)
    }
}

fn version(connection: &Connection) -> rusqlite::Result<u32> {
    connection.pragma_query_value(None, "user_version", |row| row.get(0))
}

/// Fails for a database from a newer program. It changes nothing.
pub fn refuse_newer(connection: &Connection) -> Result<(), StoreError> {
    match version(connection) {
        Ok(version) if version as usize > MIGRATIONS.len() => Err(StoreError::Newer(version)),
        // Any fault shows again on a connection that writes, which can also mend an interrupted start.
        _ => Ok(()),
    }
}

/// Brings the database up to date, after keeping a copy of it, and readies `connection` for changes.
pub fn migrate(connection: &mut Connection, copies: Option<&dyn Copies>) -> Result<(), StoreError> {
    // What is deleted is overwritten, and nothing is ever put in the system's temporary folder.
    connection.execute_batch("PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY")?;
    let found = version(connection)?;
    if found as usize != MIGRATIONS.len() {
        // A column that refers to another table can be added only while this is off.
        connection.pragma_update(None, "foreign_keys", false)?;
        copies::keep_before(Occasion::Upgrade, connection, copies, |connection| {
            let migrated = Migrations::from_slice(&MIGRATIONS).to_latest(connection);
            migrated.map_err(|error| match error {
                rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
                other => StoreError::Other(other.to_string()),
            })
        })?;
        if found > 0 {
            erasure::after_upgrade(connection)?;
        }
    }
    connection.pragma_update(None, "foreign_keys", true)?;
    Ok(())
}
