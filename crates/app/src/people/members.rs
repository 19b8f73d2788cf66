//! What the host does with the household.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use axum::{Extension, Form};
use maud::Markup;
use podhradi_arena::{GameKind, with_game};
use podhradi_model::{Member, PersonId, Refusal, Refused, Visitor};
use podhradi_pages::people::{invitation, members};

use crate::access::Access;
use crate::household::{Household, Profile};
use crate::jobs::to_its_end;
use crate::rejection::Rejection;
use crate::store::{Store, games, people};
use crate::table::Tables;

type People = State<Arc<Household>>;
type Done = Result<StatusCode, Rejection>;

pub(super) fn gone() -> Refusal {
    Refusal::new(Refused::NotFound, "refused-no-person")
}

pub(super) fn find(household: &Household, id: PersonId) -> Result<Member, Refusal> {
    household.member(id).ok_or_else(gone)
}

/// Anybody but the host, who has no code and cannot be removed.
fn expect_invited(household: &Household, id: PersonId) -> Result<(), Refusal> {
    find(household, id)?.code.map(drop).ok_or_else(gone)
}

fn door(household: &Household, access: &Access, visitor: &Visitor) -> Markup {
    let (reach, open) = (access.network.reach(), household.invitation());
    invitation(&reach, open.as_ref(), "/", visitor.language)
}

pub async fn page(
    State(household): People,
    State(access): State<Arc<Access>>,
    Extension(visitor): Extension<Visitor>,
) -> Markup {
    let door = door(&household, &access, &visitor);
    members::page(&visitor, door, &household.members())
}

pub async fn live(
    State(household): People,
    State(access): State<Arc<Access>>,
    Extension(visitor): Extension<Visitor>,
) -> Markup {
    let door = door(&household, &access, &visitor);
    members::live(door, &household.members(), visitor.language)
}

/// Opens the door, and the network too unless a proxy leads here.
pub async fn invite(
    State(household): People,
    State(access): State<Arc<Access>>,
) -> Result<impl IntoResponse, Rejection> {
    if household.invitation().is_none() {
        household.change(people::invite).await?;
    }
    if access.network.is_private() {
        access.network.set_shared(true).await?;
    }
    Ok((
        Extension(access.network.host_cookie()),
        StatusCode::NO_CONTENT,
    ))
}

pub async fn invite_anew(State(household): People) -> Done {
    household.change(people::invite).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn close_door(State(household): People) -> Done {
    household.change(people::close_door).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn add(State(household): People, Form(profile): Form<Profile>) -> Done {
    household.add(profile).await?;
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
    expect_invited(&household, id)?;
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
    expect_invited(&household, id)?;
    to_its_end(async move {
        let removal = household.change(move |database| {
            let hidden = games::hide_all_of(database, id)?;
            people::remove(database, id).map(|()| hidden)
        });
        let hidden = removal.await?;
        for game in &hidden {
            for kind in GameKind::ALL {
                with_game!(kind, G => tables.close::<G>(game));
            }
        }
        games::sweep(&store, hidden).await
    })
    .await?;
    Ok(StatusCode::NO_CONTENT)
}
