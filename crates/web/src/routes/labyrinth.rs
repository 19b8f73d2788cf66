//! Labyrinth's addresses: its menu, its tables and its puzzles.

use axum::Extension;
use axum::routing::{get, post};
use podhradi_labyrinth::Labyrinth;
use podhradi_pages::labyrinth::{puzzle, rules};

use super::table;
use crate::app::Router;
use crate::labyrinth;

pub fn for_everyone() -> Router {
    table::for_everyone::<Labyrinth>().route(
        "/labyrinth/rules",
        get(async |Extension(visitor)| rules::page(&visitor)),
    )
}

pub fn for_the_host() -> Router {
    table::for_the_host::<Labyrinth>()
        .route("/labyrinth", get(labyrinth::menu))
        .route("/labyrinth/new", post(labyrinth::start))
        .route(puzzle::ADDRESS, get(labyrinth::puzzle))
}
