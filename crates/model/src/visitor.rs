//! Who is asking, and how they like their pages.

use std::net::IpAddr;
use std::sync::Arc;

use crate::group::{Group, GroupId};
use crate::language::Language;
use crate::people::{Person, PersonId};
use crate::refusal::Refusal;

#[derive(Clone, Debug)]
pub struct Visitor {
    pub is_host: bool,
    /// A member, or whoever is picked at the host's screen. A guest is nobody.
    pub person: Option<Person>,
    /// The names that this screen can pick from: the host's and the group's at the host's, and elsewhere none.
    pub people: Arc<[Person]>,
    /// A member's own, or the one that this page of the host's works in.
    pub group: Option<Group>,
    /// Whether this is a host with several groups, or an archived one. Nobody else hears of groups.
    pub has_groups: bool,
    /// The secret by which a guest's browser keeps its seats.
    pub device: String,
    /// Where they connect from, unless that is this machine.
    pub address: Option<IpAddr>,
    /// Whether other devices can ever join them. On the site they cannot.
    pub can_share: bool,
    /// When a backup was last restored, in Unix milliseconds, or 0. A page from before is out of date.
    pub restored: i64,
    pub language: Language,
    /// `light` or `dark`, if they overrode their system's choice.
    pub theme: Option<&'static str>,
}

/// What tells visitors apart in limits and queues. The people at one browser act as one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum VisitorId {
    /// All of the host's browsers.
    Host,
    /// All the devices of one member of the household.
    Member(PersonId),
    Guest(Option<IpAddr>),
}

impl Visitor {
    /// The host, with no name picked.
    pub fn host(language: Language) -> Self {
        Self {
            is_host: true,
            person: Some(Person::host()),
            people: Arc::new([Person::host()]),
            group: None,
            has_groups: false,
            device: String::new(),
            address: None,
            can_share: true,
            restored: 0,
            language,
            theme: None,
        }
    }

    /// Whom a limit holds. A guest can make up any number of cookies, so theirs goes by address.
    pub fn limit_id(&self) -> VisitorId {
        match &self.person {
            _ if self.is_host => VisitorId::Host,
            Some(member) => VisitorId::Member(member.id),
            None => VisitorId::Guest(self.address),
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

    /// Whose people, boards and seasons to show and change.
    pub fn group(&self) -> Result<GroupId, Refusal> {
        (self.group.as_ref().map(|group| group.id)).ok_or_else(|| Refusal::members_only("/"))
    }

    pub fn is_in_archive(&self) -> bool {
        self.group.as_ref().is_some_and(|group| group.is_archived)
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
