//! White Lady: the gallery, and the page on which a maze is played, watched and edited.

mod editing;
mod gallery;
mod opened;
mod page;
mod panels;
mod picture;
mod rules;
mod sheet;
mod sources;
#[cfg(test)]
mod tests;
mod walk;

use axum::routing::{get, post};

pub use picture::MazePicture;
pub use sources::{PAGE_MAZE_SIDE, store_maze};

use crate::app::Router;

pub fn for_everyone() -> Router {
    Router::new().route("/maze/rules", get(rules::page))
}

pub fn for_the_host() -> Router {
    Router::new()
        .route("/maze", get(gallery::page))
        .route("/maze/new", post(sources::create))
        .route("/maze/load", post(sources::load))
        .route("/maze/{id}", get(page::page))
        .route("/maze/{id}/sheet", get(sheet::current))
        .route("/maze/{id}/thumbnail", get(gallery::thumbnail))
        .route("/maze/{id}/file", get(page::file))
        .route("/maze/{id}/picture", get(page::picture))
        .route("/maze/{id}/walk", post(walk::walk))
        .route("/maze/{id}/change", post(editing::change))
        .route("/maze/{id}/delete", post(gallery::delete))
}

fn address(id: &str) -> String {
    format!("/maze/{id}")
}
