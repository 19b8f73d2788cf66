//! The one thread that writes. Changes that queue up while the disk is busy share the next
//! commit, so many tables cost few syncs.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use podhradi_app::shell::{Change, commit};
use rusqlite::Connection;

use super::upkeep::{Upkeep, empty_log};

enum WriterTask {
    Change(Change),
    /// The sender is dropped once the database is closed.
    Close(mpsc::Sender<()>),
}

pub struct DatabaseWriter(mpsc::Sender<WriterTask>);

impl DatabaseWriter {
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
        let _ = self.0.send(WriterTask::Close(farewell));
        let _ = closed.recv();
    }

    pub fn write(&self, change: Change) {
        let _ = self.0.send(WriterTask::Change(change));
    }
}

/// Returns whoever waits for the connection to close.
fn obey(
    mut connection: Connection,
    mut upkeep: Upkeep,
    orders: &mpsc::Receiver<WriterTask>,
) -> Option<mpsc::Sender<()>> {
    loop {
        let first = match orders.try_recv() {
            Ok(order) => order,
            Err(_) => {
                match orders.recv_timeout(upkeep.step(&connection).unwrap_or(Duration::MAX)) {
                    Ok(order) => order,
                    Err(RecvTimeoutError::Timeout) => continue,
                    Err(RecvTimeoutError::Disconnected) => return None,
                }
            }
        };
        let (mut batch, mut farewell) = (Vec::new(), None);
        for order in std::iter::once(first).chain(orders.try_iter()) {
            match order {
                WriterTask::Change(change) => {
                    if change.on_reserve {
                        upkeep.release_reserve();
                    }
                    batch.push(change);
                }
                WriterTask::Close(waiting) => farewell = Some(waiting),
            }
        }
        commit(&mut connection, batch);
        if farewell.is_some() {
            // Closing does this only where no other process has the database open.
            let _ = empty_log(&connection);
            return farewell;
        }
        upkeep.after_change(&connection);
    }
}
