//! What the host does with the household.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use axum::{Extension, Form};
use maud::Markup;
use podhradi_arena::{GameKind, with_game};
use podhradi_model::{GroupId, Member, Person, PersonId, Refusal, Refused, Visitor};
use podhradi_pages::people::{invitation, members};
use rusqlite::Connection;

use crate::access::Access;
use crate::backups::notice;
use crate::household::{Household, Profile};
use crate::jobs::to_its_end;
use crate::rejection::Rejection;
use crate::store::class::rounds;
use crate::store::{Store, erasure, games, groups, people};
use crate::table::Tables;

pub(super) type People = State<Arc<Household>>;
pub(super) type Done = Result<StatusCode, Rejection>;

pub(super) fn gone() -> Refusal {
    Refusal::new(Refused::NotFound, "refused-no-person")
}

pub(super) fn find(household: &Household, id: PersonId) -> Result<Member, Refusal> {
    household.member(id).ok_or_else(gone)
}

/// Anybody but the host, who has no code and cannot be removed.
pub(super) fn find_invited(household: &Household, id: PersonId) -> Result<Person, Refusal> {
    let Member { person, code } = find(household, id)?;
    code.map(|_| person).ok_or_else(gone)
}

fn door(household: &Household, access: &Access, visitor: &Visitor) -> Result<Markup, Refusal> {
    let (reach, open) = (
        access.network.reach(),
        household.invitation(visitor.group()?),
    );
    Ok(invitation(&reach, open.as_ref(), "/", visitor.language))
}

pub async fn page(
    State(store): State<Store>,
    State(household): People,
    State(access): State<Arc<Access>>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    let door = door(&household, &access, &visitor)?;
    Ok(members::page(
        &visitor,
        notice(&store, &visitor).await?,
        door,
        &household.members_of(visitor.group()?),
    ))
}

pub async fn live(
    State(household): People,
    State(access): State<Arc<Access>>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    let door = door(&household, &access, &visitor)?;
    Ok(members::live(
        &visitor,
        door,
        &household.members_of(visitor.group()?),
    ))
}

async fn open_door(household: &Arc<Household>, group: GroupId) -> Result<(), Refusal> {
    let invite = move |database: &_| groups::invite(database, group);
    household
        .change_if(move |roll| roll.expect_open(group), invite)
        .await
}

/// Opens the door, and the network too unless a proxy leads here.
pub async fn invite(
    State(household): People,
    State(access): State<Arc<Access>>,
    Extension(visitor): Extension<Visitor>,
) -> Result<impl IntoResponse, Rejection> {
    if household.invitation(visitor.group()?).is_none() {
        open_door(&household, visitor.group()?).await?;
    }
    if access.network.is_private() {
        access.network.set_shared(true).await?;
    }
    Ok((
        Extension(access.network.host_cookie()),
        StatusCode::NO_CONTENT,
    ))
}

pub async fn invite_anew(State(household): People, Extension(visitor): Extension<Visitor>) -> Done {
    open_door(&household, visitor.group()?).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn close_door(State(household): People, Extension(visitor): Extension<Visitor>) -> Done {
    let group = visitor.group()?;
    household
        .change(move |database| groups::close_door(database, group))
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn add(
    State(household): People,
    Extension(visitor): Extension<Visitor>,
    Form(profile): Form<Profile>,
) -> Done {
    household.add(visitor.group()?, profile).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn rename(
    State(household): People,
    Path(id): Path<PersonId>,
    Form(profile): Form<Profile>,
) -> Done {
    find(&household, id)?;
    household.rename(id, profile).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn renew(State(household): People, Path(id): Path<PersonId>) -> Done {
    find_invited(&household, id)?;
    household
        .change(move |database| people::renew_code(database, id))
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn remove(
    State(household): People,
    State(store): State<Store>,
    State(tables): State<Tables>,
    Path(id): Path<PersonId>,
) -> Done {
    find_invited(&household, id)?;
    remove_all(household, store, tables, move |_| Ok(vec![id]), |_| Ok(())).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Removes those whom `choose` gives, with all their things. `finish` is part of the same change.
pub(super) async fn remove_all(
    household: Arc<Household>,
    store: Store,
    tables: Tables,
    choose: impl Fn(&Connection) -> rusqlite::Result<Vec<PersonId>> + Clone + Send + Sync + 'static,
    finish: impl Fn(&Connection) -> rusqlite::Result<()> + Clone + Send + Sync + 'static,
) -> Result<(), Refusal> {
    to_its_end(async move {
        let removal = household.change(move |database| {
            let (chosen, mut hidden) = (choose(database)?, Vec::new());
            let traces = erasure::begin(database, &chosen)?;
            for person in chosen {
                hidden.extend(games::hide_all_of(database, person)?);
                people::remove(database, person)?;
            }
            finish(database)?;
            rounds::forget_removed(database).map(|()| (hidden, traces))
        });
        let (hidden, traces) = removal.await?;
        for game in &hidden {
            for kind in GameKind::ALL {
                with_game!(kind, G => tables.close::<G>(game));
            }
        }
        for kind in GameKind::ALL {
            with_game!(kind, G => tables.erase::<G>(&traces).await);
        }
        games::sweep(&store, hidden).await?;
        erasure::finish(&store).await;
        Ok(())
    })
    .await
}
