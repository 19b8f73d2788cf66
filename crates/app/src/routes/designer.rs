use axum::routing::{get, post};

use super::Router;
use crate::ludo::{boards, designer};

pub fn routes() -> Router {
    Router::new()
        .for_members("/ludo/designer", get(designer::show))
        .for_members("/ludo/designer/edit", post(designer::change))
        .for_members("/ludo/designer/open", post(designer::open))
        .for_members("/ludo/designer/forecast", get(designer::simulate))
        .for_members("/ludo/designer/rules.toml", get(designer::download))
        .for_members("/ludo/designer/link", get(designer::link))
        .for_members("/ludo/boards", get(boards::page))
        .for_members("/ludo/designs/{design}/delete", post(boards::delete))
        .route("/ludo/designer/tournament", get(designer::tournament))
}
