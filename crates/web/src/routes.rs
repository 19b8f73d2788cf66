//! Every address, and who may use it.

mod designer;
mod labyrinth;
mod ludo;
mod maze;
pub mod table;
mod tournament;

use axum::Extension;
use axum::extract::{DefaultBodyLimit, Request};
use axum::middleware::{Next, from_fn, from_fn_with_state};
use axum::response::Response;
use axum::routing::{get, post};

use crate::access::{guard, sharing};
use crate::app::{App, Router};
use crate::rejection::Rejection;
use crate::{assets, home, limits};
use podhradi_pages::refusal::Refusal;
use podhradi_pages::visitor::Visitor;

/// What guests reach too. A game's own address is unguessable.
fn for_everyone() -> Router {
    Router::new()
        .route("/assets/{*path}", get(assets::serve))
        .route("/host", get(sharing::present_key))
        .merge(labyrinth::for_everyone())
        .merge(ludo::for_everyone())
        .merge(maze::for_everyone())
}

fn for_the_host() -> Router {
    Router::new()
        .route("/", get(home::page))
        .merge(tournament::for_the_host())
        .route("/sharing/start", post(sharing::start))
        .route("/sharing/stop", post(sharing::stop))
        .merge(labyrinth::for_the_host())
        .merge(ludo::for_the_host())
        .merge(designer::for_the_host())
        .merge(maze::for_the_host())
}

async fn host_only(
    Extension(visitor): Extension<Visitor>,
    request: Request,
    next: Next,
) -> Result<Response, Rejection> {
    if visitor.is_host {
        Ok(next.run(request).await)
    } else {
        Err(Refusal::host_only().into())
    }
}

pub fn router(app: App) -> axum::Router {
    for_the_host()
        .route_layer(from_fn(host_only))
        .merge(for_everyone())
        .fallback(async || Rejection(Refusal::not_found()))
        .layer(DefaultBodyLimit::max(limits::UPLOAD_BYTES))
        .layer(from_fn_with_state(app.clone(), guard::guard))
        .with_state(app)
}
