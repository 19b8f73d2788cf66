//! Whom a seat can belong to, and who is looking at a table.

use serde::{Deserialize, Serialize};

use crate::people::PersonId;
use crate::visitor::Visitor;

/// This is stored as JSON, and in the store's `players`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum PlayerId {
    Person(PersonId),
    /// Somebody who has not joined yet. They are known by the secret of their device.
    Guest(String),
}

impl PlayerId {
    pub const HOST: Self = Self::Person(PersonId::HOST);
}

/// A visitor, as far as seats go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attendee {
    /// At the host's screen, whoever is picked there.
    pub player: PlayerId,
    pub is_host: bool,
}

impl Attendee {
    pub fn is(&self, player: &PlayerId) -> bool {
        self.player == *player || self.is_host && *player == PlayerId::HOST
    }

    /// Whose screen this is. The host's stays the host's, whoever is picked.
    pub fn screen(&self) -> PlayerId {
        if self.is_host {
            PlayerId::HOST
        } else {
            self.player.clone()
        }
    }
}

impl Visitor {
    pub fn attendee(&self) -> Attendee {
        let player = match &self.person {
            Some(person) => PlayerId::Person(person.id),
            None => PlayerId::Guest(self.device.clone()),
        };
        Attendee {
            player,
            is_host: self.is_host,
        }
    }
}
