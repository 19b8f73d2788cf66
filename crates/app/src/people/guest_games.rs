//! Who gets the games that were played in a browser by a guest.
//!
//! Whoever signs in there may be the next pupil. So they get at once only the games that bear their
//! name, and are asked about the others.

use std::collections::BTreeMap;

use axum::extract::{Query, State};
use axum::response::{IntoResponse, Redirect, Response};
use axum::{Extension, Form};
use podhradi_model::{Refusal, Visitor, leading_to, names};
use podhradi_pages::people::join;
use serde::Deserialize;

use super::joining::Onward;
use crate::rejection::Rejection;
use crate::table::Tables;

/// The names that guests had in a member's browser, each with the number of its games.
pub async fn guests(tables: &Tables, visitor: &Visitor) -> Result<Vec<(String, usize)>, Refusal> {
    let mut guests = BTreeMap::new();
    if visitor.is_member() {
        for game in tables.guest_games(&visitor.device).await? {
            guests
                .entry(names::key(&game.name))
                .or_insert((game.name, 0))
                .1 += 1;
        }
    }
    Ok(guests.into_values().collect())
}

/// The way to `next`, which is by the question if there is one. A fault must not keep them out, and
/// their own page offers it too.
pub async fn way_to(next: &str, tables: &Tables, device: &str) -> String {
    match tables.guest_games(device).await {
        Ok(games) if !games.is_empty() => leading_to(join::GUEST_GAMES, next),
        _ => next.to_owned(),
    }
}

pub async fn page(
    State(tables): State<Tables>,
    Extension(visitor): Extension<Visitor>,
    Query(onward): Query<Onward>,
) -> Result<Response, Rejection> {
    Ok(match &guests(&tables, &visitor).await?[..] {
        [] => Redirect::to(onward.page()).into_response(),
        guests => join::guest_games_page(&visitor, guests, onward.page()).into_response(),
    })
}

#[derive(Deserialize)]
pub struct Claim {
    name: String,
}

pub async fn claim(
    State(tables): State<Tables>,
    Extension(visitor): Extension<Visitor>,
    Query(onward): Query<Onward>,
    Form(Claim { name }): Form<Claim>,
) -> Result<Redirect, Rejection> {
    if visitor.is_member() {
        tables
            .hand_over(&visitor.device, &name, visitor.owner()?)
            .await?;
    }
    Ok(Redirect::to(&leading_to(join::GUEST_GAMES, onward.page())))
}
