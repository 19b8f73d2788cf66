//! The gallery of boards, and each person's own designs.

use axum::Extension;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use maud::Markup;
use podhradi_model::{Refusal, Visitor};
use podhradi_pages::ludo::designer;
use serde::Deserialize;

use crate::jobs::blocking;
use crate::rejection::Rejection;
use crate::store::{Store, designs};

const ON_A_PAGE: u32 = 12;

#[derive(Deserialize)]
pub struct DesignsQuery {
    before: Option<i64>,
}

pub async fn page(
    State(store): State<Store>,
    Extension(visitor): Extension<Visitor>,
    Query(DesignsQuery { before }): Query<DesignsQuery>,
) -> Result<Markup, Rejection> {
    let owner = visitor.owner()?;
    let mut kept =
        (store.read(move |database| designs::list(database, owner, before, ON_A_PAGE + 1))).await?;
    let has_more = kept.len() > ON_A_PAGE as usize;
    kept.truncate(ON_A_PAGE as usize);
    let older = kept.last().filter(|_| has_more).map(|last| last.id);
    Ok(blocking(move || designer::boards(&visitor, &kept, older)).await?)
}

pub async fn delete(
    State(store): State<Store>,
    Extension(visitor): Extension<Visitor>,
    Path(id): Path<String>,
) -> Result<StatusCode, Rejection> {
    let (owner, id) = (
        visitor.owner()?,
        id.parse().map_err(|_| Refusal::not_found())?,
    );
    let was_there = store
        .erase(move |database| designs::delete(database, owner, id))
        .await?;
    Ok(was_there
        .then_some(StatusCode::NO_CONTENT)
        .ok_or_else(Refusal::not_found)?)
}
