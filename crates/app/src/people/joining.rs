//! Coming in by the invitation, or back by a personal code.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::response::{IntoResponse, Redirect, Response};
use axum::{Extension, Form};
use maud::Markup;
use podhradi_model::{Invitation, PersonId, Refusal, Refused, Visitor, leading_to, rarest_pawn};
use podhradi_pages::people::join;
use serde::Deserialize;

use super::guest_games::way_to;
use crate::access::{Access, own_page};
use crate::household::{Household, Profile, is_same};
use crate::rejection::Rejection;
use crate::store::people;
use crate::table::Tables;
use crate::token::typed_code;
use crate::visitor::SetCookie;

#[derive(Deserialize)]
pub struct Onward {
    next: Option<String>,
}

impl Onward {
    pub(super) fn page(&self) -> &str {
        own_page(self.next.as_deref())
    }
}

#[derive(Deserialize)]
pub struct Guess {
    code: String,
    own_device: Option<String>,
}

#[derive(Deserialize)]
pub struct Newcomer {
    name: String,
    #[serde(default)]
    pawn: u8,
    own_device: Option<String>,
}

pub async fn code_page(
    Extension(visitor): Extension<Visitor>,
    Query(onward): Query<Onward>,
) -> Markup {
    join::code_page(&visitor, onward.page())
}

pub async fn enter_code(
    State(household): State<Arc<Household>>,
    State(tables): State<Tables>,
    State(access): State<Arc<Access>>,
    Extension(visitor): Extension<Visitor>,
    Query(onward): Query<Onward>,
    Form(guess): Form<Guess>,
) -> Result<Response, Rejection> {
    access.guesses.allow(visitor.address)?;
    let code = typed_code(&guess.code);
    let mut invitations = household.invitations().into_iter();
    if let Some(invitation) = invitations.find(|open| is_same(&open.code, &code)) {
        return Ok(Redirect::to(&invitation.path(onward.page())).into_response());
    }
    let Some(person) = household.with_code(&code) else {
        access.guesses.count_wrong(visitor.address);
        return Err(Refusal::new(Refused::Forbidden, "refused-wrong-code").into());
    };
    let group = household
        .person(person)
        .and_then(|it| household.group(it.group?));
    if group.is_some_and(|group| group.is_archived) {
        return Err(Refusal::archived().into());
    }
    let cookie = sign_in(
        &household,
        &tables,
        &visitor,
        person,
        guess.own_device.is_some(),
    )
    .await?;
    let next = way_to(onward.page(), &tables, &visitor.device).await;
    Ok((Extension(cookie), Redirect::to(&next)).into_response())
}

fn open_invitation(household: &Household, token: &str) -> Result<Invitation, Refusal> {
    (household.invitations().into_iter())
        .find(|open| is_same(&open.token, token))
        .ok_or_else(|| Refusal::new(Refused::Forbidden, "refused-door-closed"))
}

pub async fn name_page(
    State(household): State<Arc<Household>>,
    Extension(visitor): Extension<Visitor>,
    Path(token): Path<String>,
    Query(onward): Query<Onward>,
) -> Result<Response, Rejection> {
    // A member may keep the link as their way in, even after the door has closed.
    if visitor.is_member() {
        return Ok(Redirect::to(onward.page()).into_response());
    }
    let invitation = open_invitation(&household, &token)?;
    let pawn = rarest_pawn(&household.people_of(invitation.group));
    Ok(join::name_page(&visitor, &invitation, pawn, onward.page()).into_response())
}

pub async fn join(
    State(household): State<Arc<Household>>,
    State(tables): State<Tables>,
    Extension(visitor): Extension<Visitor>,
    Path(token): Path<String>,
    Query(onward): Query<Onward>,
    Form(Newcomer {
        name,
        pawn,
        own_device,
    }): Form<Newcomer>,
) -> Result<impl IntoResponse, Rejection> {
    let group = open_invitation(&household, &token)?.group;
    let person = household.add(group, Profile { name, pawn }).await?;
    let cookie = sign_in(&household, &tables, &visitor, person, own_device.is_some()).await?;
    Ok((
        Extension(cookie),
        Redirect::to(&leading_to("/welcome", onward.page())),
    ))
}

pub async fn welcome(
    State(household): State<Arc<Household>>,
    State(tables): State<Tables>,
    Extension(visitor): Extension<Visitor>,
    Query(onward): Query<Onward>,
) -> Result<Response, Rejection> {
    let member = household.member(visitor.owner()?);
    Ok(
        match member.and_then(|member| Some((member.person, member.code?))) {
            Some((person, code)) => {
                let next = way_to(onward.page(), &tables, &visitor.device).await;
                join::welcome_page(&visitor, &person, &code, &next).into_response()
            }
            None => Redirect::to(onward.page()).into_response(),
        },
    )
}

/// The host's browser stays the host's, and only has the name picked.
async fn sign_in(
    household: &Arc<Household>,
    tables: &Tables,
    visitor: &Visitor,
    person: PersonId,
    is_own_device: bool,
) -> Result<SetCookie, Refusal> {
    if visitor.is_host {
        return Ok(SetCookie::new(household.picked_cookie(), person.0));
    }
    let secret =
        household.change(move |database| people::add_device(database, person, is_own_device));
    let cookie = SetCookie::new(household.member_cookie(), secret.await?);
    if let Some(known) = household.person(person) {
        // After a fault they are asked about what is left.
        let _ = tables.hand_over(&visitor.device, &known.name, person).await;
    }
    // At school, the next pupil must not become this one.
    Ok(if is_own_device {
        cookie
    } else {
        cookie.for_session()
    })
}
