//! Who a page is for, and how they like it.

use std::net::IpAddr;
use std::sync::Arc;

use crate::language::Language;
use crate::people::{Person, PersonId};
use crate::refusal::Refusal;

#[derive(Clone, Debug)]
pub struct Visitor {
    pub is_host: bool,
    /// A member, or whoever is picked at the host's screen. A guest is nobody.
    pub person: Option<Person>,
    /// The names that this screen can pick from: everybody's at the host's, and elsewhere none.
    pub people: Arc<[Person]>,
    /// The secret by which a guest's browser keeps its seats.
    pub device: String,
    /// Where they connect from, unless that is this machine.
    pub address: Option<IpAddr>,
    pub language: Language,
    /// `light` or `dark`, if they overrode their system's choice.
    pub theme: Option<&'static str>,
}

impl Visitor {
    /// The host, with no name picked.
    pub fn host(language: Language) -> Self {
        Self {
            is_host: true,
            person: Some(Person::host()),
            people: Arc::new([Person::host()]),
            device: String::new(),
            address: None,
            language,
            theme: None,
        }
    }

    /// Whether they came in by the host's invitation.
    pub fn is_member(&self) -> bool {
        !self.is_host && self.person.is_some()
    }

    /// Whose things to list, and whose the new ones are.
    pub fn owner(&self) -> Result<PersonId, Refusal> {
        (self.person.as_ref().map(|person| person.id)).ok_or_else(|| Refusal::members_only("/"))
    }

    /// Whether they may read, change and delete what belongs to `owner`.
    pub fn may_touch(&self, owner: PersonId) -> bool {
        self.is_host
            || self
                .person
                .as_ref()
                .is_some_and(|person| person.id == owner)
    }
}
