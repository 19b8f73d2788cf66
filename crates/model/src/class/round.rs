//! A round of the league, as it is stored.

use std::collections::BTreeMap;

use podhradi_arena::{GameKind, Standings};

use super::rules::ClassRules;
use crate::group::GroupId;
use crate::people::{Person, PersonId};
use crate::refusal::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundState {
    Running,
    Complete,
    Stopped,
    /// It could not go on, or too few bots worked.
    Failed,
}

#[derive(Clone, Debug)]
pub struct Round {
    pub id: i64,
    pub group: GroupId,
    /// Within its season, from 1.
    pub number: u32,
    pub game: GameKind,
    pub rules: ClassRules,
    pub seats: usize,
    pub games_a_pair: u64,
    pub seed: u64,
    pub state: RoundState,
    /// Seconds since it began.
    pub age: i64,
}

impl Round {
    pub fn address(&self) -> String {
        format!("/class/rounds/{}", self.id)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoundEntry {
    /// They may have been removed since.
    Pupil(PersonId),
    /// A built-in player, or a bot that the server was started with.
    Yardstick(String),
    /// A removed pupil, of whom an earlier release kept no entry.
    Gone,
}

impl RoundEntry {
    /// The host's own bot is a yardstick too.
    pub fn gets_place(&self) -> bool {
        !matches!(self, Self::Yardstick(_) | Self::Pupil(PersonId::HOST))
    }
}

/// A round with who plays in it and how they stand.
pub struct RoundResults {
    pub round: Round,
    pub entries: Vec<RoundEntry>,
    /// Its players are the entries. Their names are not stored, as people are renamed and removed.
    pub standings: Option<Standings>,
    /// Why it failed, or why it waits while it runs.
    pub failure: Option<Refusal>,
}

impl RoundResults {
    /// Whether `visitor` may see an entry's faults, which quote its code and printing.
    pub fn may_read(&self, visitor: &crate::Visitor, entry: usize) -> bool {
        match self.entries[entry] {
            RoundEntry::Pupil(owner) => visitor.may_touch(owner),
            RoundEntry::Yardstick(_) => visitor.is_host,
            RoundEntry::Gone => false,
        }
    }

    pub fn pupil<'a>(&self, entry: usize, people: &'a [Person]) -> Option<&'a Person> {
        people
            .iter()
            .find(|person| self.entries[entry] == RoundEntry::Pupil(person.id))
    }

    /// By entry, the place among pupils of each who played.
    pub fn places(&self) -> BTreeMap<usize, usize> {
        let Some(standings) = &self.standings else {
            return BTreeMap::new();
        };
        let mut pupils = standings.placed();
        pupils.retain(|&entry| self.entries[entry].gets_place());
        let share = |entry: usize| standings.players[entry].share;
        let place = |entry| {
            1 + pupils
                .iter()
                .filter(|&&other| share(other) > share(entry))
                .count()
        };
        pupils.iter().map(|&entry| (entry, place(entry))).collect()
    }
}

/// What a pupil gets for a round: 50 for an average bot, at a table of any size.
pub fn points(standings: &Standings, entry: usize) -> u32 {
    (standings.players[entry].share * standings.seats() as f64 * 50.0).round() as u32
}
