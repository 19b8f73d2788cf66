//! Labyrinth's addresses: its menu, its tables and its puzzles.

mod menu;
mod puzzle;

use axum::Extension;
use axum::routing::{get, post};
use podhradi_labyrinth::Labyrinth;
use podhradi_pages::labyrinth::{Scene, memory, rules, story};

use crate::app::Router;
use crate::table;

pub fn for_everyone() -> Router {
    table::for_everyone::<Labyrinth>().route(
        "/labyrinth/rules",
        get(async |Extension(visitor)| rules::page(&visitor)),
    )
}

pub fn for_the_host() -> Router {
    table::for_the_host::<Labyrinth>()
        .route("/labyrinth", get(menu::page))
        .route("/labyrinth/new", post(menu::start))
        .route(puzzle::ADDRESS, get(puzzle::page))
}
