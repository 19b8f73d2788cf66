//! White Lady's addresses.

use axum::Extension;
use axum::routing::{get, post};
use podhradi_pages::limits::UPLOAD_BYTES;
use podhradi_pages::maze::rules;

use super::Router;
use crate::maze::{editing, gallery, showing, sources, walk};

pub fn routes() -> Router {
    let rules = async |Extension(visitor)| rules::page(&visitor);
    Router::new()
        .for_everyone("/maze/rules", get(rules))
        .route("/maze", get(gallery::page))
        .route("/maze/new", post(sources::create))
        .route("/maze/load", post(sources::load))
        .taking(UPLOAD_BYTES)
        .route("/maze/{id}", get(showing::page))
        .route("/maze/{id}/sheet", get(showing::sheet))
        .route("/maze/{id}/thumbnail", get(showing::thumbnail))
        .route("/maze/{id}/file", get(showing::file))
        .route("/maze/{id}/picture", get(showing::picture))
        .route("/maze/{id}/walk", post(walk::walk))
        .taking(UPLOAD_BYTES)
        .route("/maze/{id}/change", post(editing::change))
        .taking(UPLOAD_BYTES)
        .route("/maze/{id}/delete", post(gallery::delete))
}
