//! What the host does with several classes or families.

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::Redirect;
use axum::{Extension, Form};
use maud::Markup;
use podhradi_model::limits::GROUPS;
use podhradi_model::{Group, GroupId, PersonId, Refusal, Refused, Visitor, names};
use podhradi_pages::people::groups as pages;
use serde::Deserialize;

use super::members::{Done, People, find_invited, remove_all};
use crate::backups::notice;
use crate::household::{Household, checked_name};
use crate::rejection::Rejection;
use crate::store::people::StoredHousehold;
use crate::store::{Store, groups, people};
use crate::table::Tables;

#[derive(Deserialize)]
pub struct Naming {
    name: String,
    /// For the first group, which has needed none so far.
    first_name: Option<String>,
}

fn find(household: &Household, id: GroupId) -> Result<Group, Refusal> {
    household.group(id).ok_or_else(Refusal::no_group)
}

fn name_taken(name: &str) -> Refusal {
    Refusal::new(Refused::Conflict, "refused-group-name-taken").detail(name)
}

/// Next year's 7.A may have the name of an archived one.
fn expect_free(roll: &StoredHousehold, name: &str, but: Option<GroupId>) -> Result<(), Refusal> {
    let mut others =
        (roll.groups.iter()).filter(|group| !group.is_archived && Some(group.id) != but);
    match others.any(|group| names::are_same(&group.name, name)) {
        true => Err(name_taken(name)),
        false => Ok(()),
    }
}

pub async fn page(
    State(household): People,
    State(store): State<Store>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    let sized = |group: Group| {
        let people = household.people_of(group.id);
        (group, people.iter().filter(|it| it.group.is_some()).count())
    };
    let groups: Vec<_> = household.groups().into_iter().map(sized).collect();
    Ok(pages::page(
        &visitor,
        notice(&store, &visitor).await?,
        &groups,
    ))
}

pub async fn add(
    State(household): People,
    Form(naming): Form<Naming>,
) -> Result<Redirect, Rejection> {
    let name = checked_name(&naming.name)?;
    let first_name = naming.first_name.as_deref().map(checked_name).transpose()?;
    let nameless = household.groups().into_iter().find(|it| it.name.is_empty());
    let first = nameless.map(|group| group.id).zip(first_name);
    if first
        .as_ref()
        .is_some_and(|first| names::are_same(&first.1, &name))
    {
        return Err(name_taken(&name).into());
    }
    let wanted: Vec<_> = first
        .iter()
        .map(|first| first.1.clone())
        .chain([name.clone()])
        .collect();
    let check = move |roll: &StoredHousehold| {
        if roll.groups.len() >= GROUPS {
            return Err(Refusal::new(Refused::Conflict, "refused-many-groups").detail(GROUPS));
        }
        wanted
            .iter()
            .try_for_each(|name| expect_free(roll, name, None))
    };
    let added = household.change_if(check, move |database| {
        if let Some((group, name)) = first {
            groups::rename(database, group, &name)?;
        }
        groups::add(database, &name)
    });
    Ok(Redirect::to(&format!("/people?group={}", added.await?.0)))
}

pub async fn rename(
    State(household): People,
    Path(id): Path<GroupId>,
    Form(naming): Form<Naming>,
) -> Done {
    let (group, name) = (find(&household, id)?, checked_name(&naming.name)?);
    let wanted = name.clone();
    let check = move |roll: &_| match group.is_archived {
        true => Ok(()),
        false => expect_free(roll, &wanted, Some(id)),
    };
    (household.change_if(check, move |database| groups::rename(database, id, &name))).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn archive(State(household): People, Path(id): Path<GroupId>) -> Done {
    find(&household, id)?;
    (household.change(move |database| groups::set_archived(database, id, true))).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn reopen(State(household): People, Path(id): Path<GroupId>) -> Done {
    let group = find(&household, id)?;
    if group.is_archived {
        let check = move |roll: &_| expect_free(roll, &group.name, Some(id));
        let reopen = move |database: &_| groups::set_archived(database, id, false);
        household.change_if(check, reopen).await?;
    }
    Ok(StatusCode::NO_CONTENT)
}

pub async fn delete_page(
    State(household): People,
    State(store): State<Store>,
    Path(id): Path<GroupId>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    let group = find(&household, id)?;
    let contents = store.read(move |database| groups::contents(database, id));
    Ok(pages::delete_page(&visitor, &group, &contents.await?))
}

pub async fn delete(
    State(household): People,
    State(store): State<Store>,
    State(tables): State<Tables>,
    Path(id): Path<GroupId>,
) -> Result<Redirect, Rejection> {
    find(&household, id)?;
    let members = move |database: &_| groups::members(database, id);
    let delete = move |database: &_| groups::delete(database, id);
    remove_all(household, store, tables, members, delete).await?;
    Ok(Redirect::to("/groups"))
}

pub async fn move_page(
    State(household): People,
    Path(id): Path<PersonId>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    let (person, mut others) = (find_invited(&household, id)?, household.groups());
    others.retain(|group| !group.is_archived && person.group != Some(group.id));
    Ok(pages::move_page(&visitor, &person, &others))
}

#[derive(Deserialize)]
pub struct Move {
    to: GroupId,
}

pub async fn move_person(
    State(household): People,
    Path(id): Path<PersonId>,
    Form(Move { to }): Form<Move>,
) -> Result<Redirect, Rejection> {
    let person = find_invited(&household, id)?;
    if person.group != Some(to) {
        let check = move |roll: &StoredHousehold| {
            roll.expect_room(to, 1)?;
            let taken = Refusal::new(Refused::Conflict, "refused-name-taken-there");
            (roll.expect_free(&person.name, to)).map_err(|_| taken.detail(&person.name))
        };
        (household.change_if(check, move |database| people::move_to(database, id, to))).await?;
    }
    Ok(Redirect::to("/people"))
}
