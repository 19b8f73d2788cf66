//! The one thread that writes. Changes that queue up while the disk is busy share the next
//! commit, so many tables cost few syncs.

use std::sync::mpsc;

use rusqlite::{Connection, Transaction, TransactionBehavior};
use tokio::sync::oneshot;

use super::StoreError;

/// Tells the caller how the commit went.
type Reply = Box<dyn FnOnce(Result<(), StoreError>)>;
/// Runs in the batch's transaction, or learns why there is none.
type Job = Box<dyn FnOnce(Result<&mut Transaction<'_>, StoreError>) -> Reply + Send>;

#[derive(Clone)]
pub struct Writer(mpsc::Sender<Job>);

impl Writer {
    pub fn spawn(mut connection: Connection) -> std::io::Result<Self> {
        let (sender, jobs) = mpsc::channel::<Job>();
        std::thread::Builder::new()
            .name("store".to_owned())
            .spawn(move || {
                while let Ok(first) = jobs.recv() {
                    commit(
                        &mut connection,
                        std::iter::once(first).chain(jobs.try_iter()).collect(),
                    );
                }
            })?;
        Ok(Self(sender))
    }

    pub async fn write<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        let (reply, outcome) = oneshot::channel();
        let job: Job = Box::new(move |transaction| {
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
        let stopped = || StoreError::Other("the store has stopped".to_owned());
        self.0.send(job).map_err(|_| stopped())?;
        outcome.await.map_err(|_| stopped())?
    }
}

fn commit(connection: &mut Connection, batch: Vec<Job>) {
    let mut transaction = (connection.transaction_with_behavior(TransactionBehavior::Immediate))
        .map_err(StoreError::from);
    let mut replies = Vec::new();
    for job in batch {
        replies.push(job(transaction.as_mut().map_err(|error| error.clone())));
        // A full disk can end the whole transaction. Later jobs must not then commit on their own.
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
