//! Assignments: setting them, handing in, checking, marking, and homework with no server.

mod checker;
pub mod handing_in;
pub mod homework;
pub mod marks;
mod measuring;
pub mod setting;

use std::collections::HashSet;

use podhradi_model::class::{Assignment, Gradebook};
use podhradi_model::{Person, PersonId, Refusal, Visitor, names};
use rusqlite::Connection;

use super::Class;
use crate::jobs::to_its_end;
use crate::store::class::assignments;

pub use checker::Checker;

impl Class {
    /// One of the visitor's group.
    async fn assignment(&self, visitor: &Visitor, id: i64) -> Result<Assignment, Refusal> {
        let (group, found) = (visitor.group()?, move |database: &_| {
            assignments::find(database, id)
        });
        (self.store.read(found).await?)
            .filter(|assignment| assignment.group == group)
            .ok_or_else(Refusal::not_found)
    }

    /// The visitor's group's. With an `assignment`, that is its first and only one.
    pub(super) async fn gradebook(
        &self,
        visitor: &Visitor,
        assignment: Option<i64>,
        pupil: Option<PersonId>,
    ) -> Result<Gradebook, Refusal> {
        let group = visitor.group()?;
        let read = move |database: &_| assignments::gradebook(database, group, assignment, pupil);
        Some(self.store.read(read).await?)
            .filter(|book| assignment.is_none() || !book.assignments.is_empty())
            .ok_or_else(Refusal::not_found)
    }

    /// Makes a change that gives hand-ins, and has them checked even if the visitor leaves.
    async fn check_after(
        &self,
        visitor: &Visitor,
        change: impl FnOnce(&Connection) -> rusqlite::Result<Vec<i64>> + Send + 'static,
    ) -> Result<(), Refusal> {
        let (store, checker, visitor) = (self.store.clone(), self.checker.clone(), visitor.clone());
        to_its_end(async move {
            Ok(store
                .write(change)
                .await
                .map(|ids| checker.queue(&visitor, ids))?)
        })
        .await
    }

    /// The visitor's group by name, as in a register, with those who have left work in this `book`
    /// and moved to another.
    pub(super) fn pupils(
        &self,
        visitor: &Visitor,
        book: Option<&Gradebook>,
    ) -> Result<Vec<Person>, Refusal> {
        let mut pupils = self.household.people_of(visitor.group()?);
        let authors: HashSet<_> = book
            .iter()
            .flat_map(|book| book.progress.keys())
            .map(|key| key.1)
            .collect();
        pupils.extend(
            authors
                .into_iter()
                .filter_map(|id| self.household.person(id)),
        );
        pupils.retain(|pupil| pupil.id != PersonId::HOST);
        pupils.sort_by_cached_key(|pupil| (plain_words(&pupil.name), pupil.id));
        pupils.dedup_by_key(|pupil| pupil.id);
        Ok(pupils)
    }

    pub(super) fn pupil(&self, visitor: &Visitor, id: PersonId) -> Result<Person, Refusal> {
        (self.household.person(id).filter(|_| visitor.may_touch(id))).ok_or_else(Refusal::not_found)
    }
}

/// A name with no case, accents or punctuation.
fn plain_words(name: &str) -> Vec<String> {
    let key = names::key(name);
    let words = key.split([' ', ',', '.', '_', '-']);
    let words = words.map(|word| word.replace(|letter: char| !letter.is_alphanumeric(), ""));
    words.filter(|word| !word.is_empty()).collect()
}
