//! How the store's closures reach a connection, which the shell owns.

use std::path::PathBuf;
use std::sync::Arc;

use rusqlite::{Connection, Transaction, TransactionBehavior};
use tokio::sync::oneshot;

use crate::store::error::StoreError;

/// Runs queries and changes on connections that [`migrate`](crate::migrate) has prepared.
/// Dropping one unrun tells its caller that the store has stopped.
pub trait Database: Send + Sync {
    /// Has the query [run](Query::run), now or later.
    fn read(&self, query: Query);

    /// Has the change [committed](commit), now or later, after all earlier ones.
    fn write(&self, change: Change);

    /// Where the database is copied before a migration or a restore, if there is such a place.
    fn copies(&self) -> Option<Arc<dyn Copies>> {
        None
    }
}

/// The files beside the database. It is used only where the [`Database`] runs its closures.
pub trait Copies: Send + Sync {
    /// The names of all of them, copies or not.
    fn names(&self) -> Result<Vec<String>, StoreError>;

    /// What SQLite opens the file by.
    fn path(&self, name: &str) -> PathBuf;

    /// Makes an empty file for SQLite to fill, where one that SQLite made would be too public.
    fn create(&self, _name: &str) -> Result<(), StoreError> {
        Ok(())
    }

    /// Deletes the file.
    fn delete(&self, name: &str) -> Result<(), StoreError>;
}

type Outcome<T> = oneshot::Receiver<Result<T, StoreError>>;

/// A closure that reads, and its way back to whoever asked.
pub struct Query(Box<dyn FnOnce(&mut Connection) + Send>);

impl Query {
    pub(crate) fn new<T: Send + 'static>(
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> (Self, Outcome<T>) {
        let (reply, outcome) = oneshot::channel();
        let run = move |connection: &mut Connection| {
            let read = connection.transaction().and_then(|state| query(&state));
            let _ = reply.send(read.map_err(StoreError::from));
        };
        (Self(Box::new(run)), outcome)
    }

    /// Reads in a transaction of its own, and answers.
    pub fn run(self, connection: &mut Connection) {
        (self.0)(connection);
    }
}

/// Tells the caller how the commit went.
type Reply = Box<dyn FnOnce(Result<(), StoreError>)>;
/// Runs in the batch's transaction, or learns why there is none.
type Apply = Box<dyn FnOnce(Result<&mut Transaction<'_>, StoreError>) -> Reply + Send>;

enum Work {
    InBatch(Apply),
    /// Outside any transaction.
    Alone(Box<dyn FnOnce(&mut Connection) + Send>),
}

/// A closure that writes, and its way back to whoever asked.
pub struct Change {
    work: Work,
    /// Whether it may use the room that is kept for a full disk.
    pub on_reserve: bool,
}

impl Change {
    pub(crate) fn new<T: Send + 'static>(
        change: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
        on_reserve: bool,
    ) -> (Self, Outcome<T>) {
        let (reply, outcome) = oneshot::channel();
        let apply: Apply = Box::new(move |transaction| {
            let changed = transaction.and_then(|transaction| {
                let savepoint = transaction.savepoint()?;
                let value = change(&savepoint)?;
                savepoint.commit()?;
                Ok(value)
            });
            Box::new(move |committed| {
                let _ = reply.send(changed.and_then(|value| committed.map(|()| value)));
            })
        });
        let work = Work::InBatch(apply);
        (Self { work, on_reserve }, outcome)
    }

    /// For what rewrites the whole database, which no transaction can hold.
    pub(crate) fn alone<T: Send + 'static>(
        change: impl FnOnce(&mut Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> (Self, Outcome<T>) {
        let (reply, outcome) = oneshot::channel();
        let run = move |connection: &mut Connection| drop(reply.send(change(connection)));
        let (work, on_reserve) = (Work::Alone(Box::new(run)), false);
        (Self { work, on_reserve }, outcome)
    }
}

/// Makes the changes in order, each all or none, in as few transactions as it can, and answers them.
pub fn commit(connection: &mut Connection, changes: Vec<Change>) {
    let mut batch = Vec::new();
    for change in changes {
        match change.work {
            Work::InBatch(apply) => batch.push(apply),
            Work::Alone(run) => {
                commit_batch(connection, std::mem::take(&mut batch));
                run(connection);
            }
        }
    }
    commit_batch(connection, batch);
}

fn commit_batch(connection: &mut Connection, batch: Vec<Apply>) {
    if batch.is_empty() {
        return;
    }
    let mut transaction = (connection.transaction_with_behavior(TransactionBehavior::Immediate))
        .map_err(StoreError::from);
    let mut replies = Vec::new();
    for apply in batch {
        replies.push(apply(transaction.as_mut().map_err(|error| error.clone())));
        // A full disk can end the whole transaction. Later changes must not then commit on their own.
        if transaction.as_ref().is_ok_and(|open| open.is_autocommit()) {
            transaction = Err(StoreError::Other(
                "the disk may be full or failing".to_owned(),
            ));
        }
    }
    let committed = transaction.and_then(|transaction| Ok(transaction.commit()?));
    for reply in replies {
        reply(committed.clone());
    }
}
