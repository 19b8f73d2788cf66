//! The one thread that writes. Changes that queue up while the disk is busy share the next
//! commit, so many tables cost few syncs.

use std::sync::mpsc;

use rusqlite::{Connection, Transaction, TransactionBehavior};
use tokio::sync::oneshot;

use super::{StoreError, Upkeep};

/// Tells the caller how the commit went.
type Reply = Box<dyn FnOnce(Result<(), StoreError>)>;
/// Runs in the batch's transaction, or learns why there is none.
type Job = Box<dyn FnOnce(Result<&mut Transaction<'_>, StoreError>) -> Reply + Send>;

enum Order {
    Change {
        job: Job,
        on_reserve: bool,
    },
    /// The sender is dropped once the database is closed.
    Close(mpsc::Sender<()>),
}

#[derive(Clone)]
pub struct Writer(mpsc::Sender<Order>);

impl Writer {
    pub fn spawn(connection: Connection, upkeep: Upkeep) -> std::io::Result<Self> {
        let (sender, orders) = mpsc::channel();
        std::thread::Builder::new()
            .name("store".to_owned())
            .spawn(move || drop(obey(connection, upkeep, &orders)))?;
        Ok(Self(sender))
    }

    /// Returns when all earlier changes are made and the connection is closed.
    pub fn close(&self) {
        let (farewell, closed) = mpsc::channel();
        let _ = self.0.send(Order::Close(farewell));
        let _ = closed.recv();
    }

    /// `on_reserve` lets the change use the room that is kept for a full disk.
    pub async fn write<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
        on_reserve: bool,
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
        (self.0.send(Order::Change { job, on_reserve })).map_err(|_| StoreError::Closed)?;
        outcome.await.map_err(|_| StoreError::Closed)?
    }
}

/// Returns whoever waits for the connection to close.
fn obey(
    mut connection: Connection,
    mut upkeep: Upkeep,
    orders: &mpsc::Receiver<Order>,
) -> Option<mpsc::Sender<()>> {
    loop {
        let first = match orders.try_recv() {
            Ok(order) => order,
            Err(_) if upkeep.step(&connection) => continue,
            Err(_) => orders.recv().ok()?,
        };
        let (mut batch, mut farewell) = (Vec::new(), None);
        for order in std::iter::once(first).chain(orders.try_iter()) {
            match order {
                Order::Change { job, on_reserve } => {
                    if on_reserve {
                        upkeep.release_reserve();
                    }
                    batch.push(job);
                }
                Order::Close(waiting) => farewell = Some(waiting),
            }
        }
        commit(&mut connection, batch);
        if farewell.is_some() {
            return farewell;
        }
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
