//! How the store's closures reach a connection, which the shell owns.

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

/// A closure that writes, and its way back to whoever asked.
pub struct Change {
    apply: Apply,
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
        (Self { apply, on_reserve }, outcome)
    }
}

/// Makes the changes in one transaction, each all or none, and then answers them.
pub fn commit(connection: &mut Connection, batch: Vec<Change>) {
    let mut transaction = (connection.transaction_with_behavior(TransactionBehavior::Immediate))
        .map_err(StoreError::from);
    let mut replies = Vec::new();
    for change in batch {
        replies.push((change.apply)(
            transaction.as_mut().map_err(|error| error.clone()),
        ));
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
