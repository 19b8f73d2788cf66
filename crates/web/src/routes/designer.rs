use axum::routing::{get, post};

use super::Router;
use crate::ludo::designer;

pub fn routes() -> Router {
    Router::new()
        .route("/ludo/designer", get(designer::show))
        .route("/ludo/designer/edit", post(designer::change))
        .route("/ludo/designer/open", post(designer::open))
        .route("/ludo/designer/forecast", get(designer::simulate))
        .route("/ludo/designer/rules.toml", get(designer::download))
        .route("/ludo/designer/tournament", get(designer::tournament))
}
