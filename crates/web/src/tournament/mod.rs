//! Tournaments of built-in players on a page, and the report that the command line writes too.

mod charts;
mod contest;
mod form;
mod report;
mod results;
mod run_page;
mod runs;
mod verdict;
mod wording;

use axum::routing::{get, post};

use crate::app::Router;
pub use report::tournament_report;
pub use runs::Runs;

pub fn routes() -> Router {
    Router::new()
        .route("/tournament", get(form::page).post(form::start))
        .route("/tournament/rule-file", post(form::rule_file_text))
        .route("/tournament/{id}", get(run_page::page))
        .route("/tournament/{id}/live", get(run_page::live))
        .route("/tournament/{id}/cancel", post(run_page::cancel))
        .route("/tournament/{id}/report", get(run_page::report))
        .route("/tournament/{id}/watch", post(run_page::watch))
}
