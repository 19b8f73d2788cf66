//! White Lady's addresses.

use axum::Extension;
use axum::routing::{get, post};
use podhradi_pages::maze::rules;

use crate::app::Router;
use crate::maze::{editing, gallery, showing, sources, walk};

pub fn for_everyone() -> Router {
    let rules = async |Extension(visitor)| rules::page(&visitor);
    Router::new().route("/maze/rules", get(rules))
}

pub fn for_the_host() -> Router {
    Router::new()
        .route("/maze", get(gallery::page))
        .route("/maze/new", post(sources::create))
        .route("/maze/load", post(sources::load))
        .route("/maze/{id}", get(showing::page))
        .route("/maze/{id}/sheet", get(showing::sheet))
        .route("/maze/{id}/thumbnail", get(showing::thumbnail))
        .route("/maze/{id}/file", get(showing::file))
        .route("/maze/{id}/picture", get(showing::picture))
        .route("/maze/{id}/walk", post(walk::walk))
        .route("/maze/{id}/change", post(editing::change))
        .route("/maze/{id}/delete", post(gallery::delete))
}
