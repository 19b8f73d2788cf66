//! A class or a family.

use serde::{Deserialize, Serialize};

use crate::people::leading_to;

/// Never given out twice, even after its group is deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GroupId(pub i64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub id: GroupId,
    /// Empty until the host has given it one.
    pub name: String,
    /// Its members no longer get in, and the host only reads it.
    pub is_archived: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub group: GroupId,
    pub token: String,
    pub code: String,
    /// Unix time.
    pub lapses: i64,
}

impl Invitation {
    /// Where a newcomer gives their name, to be sent on to the page `next`.
    pub fn path(&self, next: &str) -> String {
        leading_to(&format!("/join/{}", self.token), next)
    }
}
