//! Ludo's addresses: its lobby, its rules and its tables.

use axum::Extension;
use axum::routing::{get, post};
use podhradi_ludo::Ludo;
use podhradi_pages::ludo::rules;

use super::table;
use crate::app::Router;
use crate::ludo::lobby;

pub fn for_everyone() -> Router {
    table::for_everyone::<Ludo>().route(
        "/ludo/rules",
        get(async |Extension(visitor)| rules::page(&visitor)),
    )
}

pub fn for_the_host() -> Router {
    table::for_the_host::<Ludo>()
        .route("/ludo", get(lobby::page))
        .route("/ludo/new", post(lobby::start))
}
