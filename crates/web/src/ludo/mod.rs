//! Ludo in the browser: the board's geometry and drawing, play at a table, the lobby and the rules.

mod army;
mod choices;
mod designer;
mod die;
mod drawing;
mod geometry;
mod legend;
mod lobby;
mod memory;
mod names;
mod rules;
mod story;
mod table;
#[cfg(test)]
mod tests;
mod throw;
mod trail;

use axum::routing::{get, post};
use podhradi_ludo::Ludo;

use crate::app::Router;
pub use names::refuse_rules;

pub fn for_everyone() -> Router {
    crate::table::for_everyone::<Ludo>().route("/ludo/rules", get(rules::page))
}

pub fn for_the_host() -> Router {
    crate::table::for_the_host::<Ludo>()
        .route("/ludo", get(lobby::page))
        .route("/ludo/new", post(lobby::start))
        .merge(designer::routes())
}
