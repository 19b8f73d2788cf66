//! Who is at this screen.

use std::sync::Arc;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Redirect};
use axum::{Extension, Form};
use maud::Markup;
use podhradi_model::{PersonId, Visitor};
use podhradi_pages::people::own;
use serde::Deserialize;

use super::guest_games::guests;
use super::members::{find, gone};
use crate::household::Household;
use crate::rejection::Rejection;
use crate::store::people;
use crate::table::Tables;
use crate::visitor::{SetCookie, cookie};

pub async fn page(
    State(household): State<Arc<Household>>,
    State(tables): State<Tables>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    if visitor.is_host {
        return Ok(own::picker(&visitor, &visitor.people));
    }
    let member = find(&household, visitor.owner()?)?;
    Ok(own::card(
        &visitor,
        &member.person,
        &member.code.ok_or_else(gone)?,
        !guests(&tables, &visitor).await?.is_empty(),
    ))
}

#[derive(Deserialize)]
pub struct Pick {
    person: PersonId,
}

pub async fn pick(
    State(household): State<Arc<Household>>,
    Form(Pick { person }): Form<Pick>,
) -> Result<impl IntoResponse, Rejection> {
    find(&household, person)?;
    let cookie = SetCookie::new(household.picked_cookie(), person.0);
    Ok((Extension(cookie), Redirect::to("/")))
}

pub async fn leave(
    State(household): State<Arc<Household>>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Rejection> {
    let name = household.member_cookie();
    let secret = cookie(&headers, &name).unwrap_or_default().to_owned();
    household
        .change(move |database| people::remove_device(database, &secret))
        .await?;
    Ok((Extension(SetCookie::new(name, "")), Redirect::to("/join")))
}
