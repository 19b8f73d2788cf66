//! The people of a household or a class.

use serde::{Deserialize, Serialize};

use crate::group::GroupId;
use crate::message::{Argument, Message};

/// How many pawns there are to choose from.
pub const PAWNS: usize = 6;

/// Never given out twice, even after its person is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PersonId(pub i64);

impl PersonId {
    /// Has whatever is made at the host's screen while no name is picked.
    pub const HOST: Self = Self(0);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: PersonId,
    /// Only the host's may be empty.
    pub name: String,
    pub pawn: usize,
    /// The host has none.
    pub group: Option<GroupId>,
}

impl Person {
    pub fn host() -> Self {
        Self {
            id: PersonId::HOST,
            name: String::new(),
            pawn: 0,
            group: None,
        }
    }
}

impl From<&Person> for Argument {
    fn from(person: &Person) -> Self {
        match person.name.as_str() {
            "" => Message::new("people-host").into(),
            name => name.into(),
        }
    }
}

/// The first of the pawns that the fewest people have.
pub fn rarest_pawn(people: &[Person]) -> usize {
    let takers = |pawn: &usize| people.iter().filter(|it| it.pawn == *pawn).count();
    (0..PAWNS).min_by_key(takers).unwrap_or(0)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub person: Person,
    /// What brings them back on any device. The host has the private link instead.
    pub code: Option<String>,
}

/// `address`, told which page comes after it.
pub fn leading_to(address: &str, next: &str) -> String {
    match serde_urlencoded::to_string([("next", next)]) {
        Ok(query) if next != "/" => format!("{address}?{query}"),
        _ => address.to_owned(),
    }
}
