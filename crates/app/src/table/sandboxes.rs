//! The sandboxed bots that stay running between the moves of tables. Where they are too many, the
//! one that has waited longest ends, and starts anew when it is next asked.

use std::sync::Mutex;

use podhradi_arena::Bot;
use podhradi_game::Seat;
use podhradi_model::PersonId;
use podhradi_model::limits::{SANDBOXES_AT_TABLES, SANDBOXES_OF_A_PERSON};

use crate::mutex::lock;

#[derive(PartialEq)]
pub struct SandboxKey {
    /// Whose game it is.
    pub owner: PersonId,
    pub table: String,
    pub seat: Seat,
}

/// The one that moved last is last. A bot ends when dropped, so never under the lock.
#[derive(Default)]
pub struct Sandboxes(Mutex<Vec<(SandboxKey, Box<dyn Bot>)>>);

impl Sandboxes {
    pub fn take(&self, chair: &SandboxKey) -> Option<Box<dyn Bot>> {
        let mut running = lock(&self.0);
        let index = running.iter().position(|(other, _)| other == chair)?;
        Some(running.remove(index).1)
    }

    pub fn keep(&self, chair: SandboxKey, bot: Box<dyn Bot>) {
        let mut running = lock(&self.0);
        let own = (0..running.len()).filter(|&index| running[index].0.owner == chair.owner);
        let own: Vec<_> = own.collect();
        let oldest = if own.len() >= SANDBOXES_OF_A_PERSON {
            Some(own[0])
        } else {
            (running.len() >= SANDBOXES_AT_TABLES).then_some(0)
        };
        let _ended = oldest.map(|index| running.remove(index));
        running.push((chair, bot));
        drop(running);
    }

    pub fn end_at(&self, table: &str) {
        let _ended: Vec<_> = lock(&self.0)
            .extract_if(.., |(chair, _)| chair.table == table)
            .collect();
    }
}
