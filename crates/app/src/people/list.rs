//! A whole class at once: its pasted list, and its sheet of personal codes.

use std::collections::HashSet;
use std::sync::Arc;

use axum::extract::State;
use axum::response::Redirect;
use axum::{Extension, Form};
use maud::Markup;
use podhradi_model::limits::{NAME_CHARS, PEOPLE_IN_A_GROUP};
use podhradi_model::{GroupId, NameList, PAWNS, Refusal, Visitor, names};
use podhradi_pages::people::{codes, list};
use serde::Deserialize;

use super::members::People;
use crate::access::Access;
use crate::jobs::blocking;
use crate::rejection::Rejection;
use crate::store::people::{self, StoredHousehold};

#[derive(Deserialize)]
pub struct Pasted {
    #[serde(default)]
    names: String,
}

async fn read(pasted: Pasted) -> Result<NameList, Refusal> {
    let list = blocking(move || NameList::read(&pasted.names)).await?;
    if list.names.is_empty() {
        return Err(Refusal::bad_input("refused-list-empty"));
    }
    if list.names.len() > PEOPLE_IN_A_GROUP {
        return Err(Refusal::bad_input("refused-group-full").detail(PEOPLE_IN_A_GROUP));
    }
    let mut seen = HashSet::new();
    for name in &list.names {
        if name.chars().count() > NAME_CHARS {
            let start: String = name.chars().take(NAME_CHARS).collect();
            return Err(Refusal::bad_input("refused-list-long")
                .detail(start)
                .with("most", NAME_CHARS));
        }
        // Two pupils can have one name, and neither must be lost.
        if !seen.insert(names::key(name)) {
            return Err(Refusal::bad_input("refused-list-twice").detail(name));
        }
    }
    Ok(list)
}

/// Those whom the group lacks, so that a list can be pasted again when it has grown.
fn newcomers(
    roll: &StoredHousehold,
    group: GroupId,
    list: &NameList,
) -> Result<Vec<String>, Refusal> {
    let taken = roll.taken_names(group);
    let mut names = list.names.clone();
    names.retain(|name| !taken.contains(&names::key(name)));
    roll.expect_room(group, names.len())?;
    roll.expect_room_in_all(names.len())?;
    Ok(names)
}

pub async fn page(Extension(visitor): Extension<Visitor>) -> Markup {
    list::page(&visitor)
}

pub async fn preview(
    State(household): People,
    Extension(visitor): Extension<Visitor>,
    Form(pasted): Form<Pasted>,
) -> Result<Markup, Rejection> {
    let list = read(pasted).await?;
    let new = newcomers(&household.changes().borrow(), visitor.group()?, &list)?;
    Ok(list::preview(&list, &new, visitor.language))
}

pub async fn add(
    State(household): People,
    Extension(visitor): Extension<Visitor>,
    Form(pasted): Form<Pasted>,
) -> Result<Redirect, Rejection> {
    let (list, group) = (read(pasted).await?, visitor.group()?);
    let new = newcomers(&household.changes().borrow(), group, &list)?;
    let (expected, present) = (new.clone(), household.people_of(group).len());
    let check = move |roll: &_| match newcomers(roll, group, &list)? == expected {
        true => Ok(()),
        false => Err(Refusal::bad_input("refused-list-changed")),
    };
    let added = household.change_if(check, move |database| {
        (present..).zip(&new).try_for_each(|(number, name)| {
            people::add(database, group, name, (number % PAWNS) as u8).map(drop)
        })
    });
    added.await?;
    Ok(Redirect::to("/people/codes"))
}

pub async fn codes(
    State(household): People,
    State(access): State<Arc<Access>>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    let (members, reach) = (
        household.members_of(visitor.group()?),
        access.network.reach(),
    );
    Ok(blocking(move || codes::page(&visitor, &members, &reach)).await?)
}
