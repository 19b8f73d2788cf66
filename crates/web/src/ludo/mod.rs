//! Ludo's addresses: its lobby, its tables and its designer.

mod designer;
mod lobby;

use axum::Extension;
use axum::routing::{get, post};
use podhradi_ludo::Ludo;
use podhradi_pages::ludo::{army, drawing, geometry, names, rules, story};

use crate::app::Router;
pub use names::refuse_rules;

pub fn for_everyone() -> Router {
    crate::routes::table::for_everyone::<Ludo>().route(
        "/ludo/rules",
        get(async |Extension(visitor)| rules::page(&visitor)),
    )
}

pub fn for_the_host() -> Router {
    crate::routes::table::for_the_host::<Ludo>()
        .route("/ludo", get(lobby::page))
        .route("/ludo/new", post(lobby::start))
        .merge(designer::routes())
}
