use axum::routing::{get, post};

use super::Router;
use crate::live::Topic;
use crate::tournament::handlers;

pub fn routes() -> Router {
    Router::new()
        .route("/tournament", get(handlers::lobby).post(handlers::start))
        .route("/tournament/rule-file", post(handlers::rule_file_text))
        .route("/tournament/{id}", get(handlers::page))
        .route("/tournament/{id}/live", get(handlers::live))
        .following(|_| Topic::Standings(None))
        .route("/tournament/{id}/cancel", post(handlers::cancel))
        .route("/tournament/{id}/report", get(handlers::report))
        .route("/tournament/{id}/watch", post(handlers::watch))
}
