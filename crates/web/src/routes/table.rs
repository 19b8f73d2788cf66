//! The addresses that Ludo and Labyrinth both have.

use axum::routing::{get, post};
use podhradi_pages::table::{TableGame, address};

use crate::app::Router;
use crate::table::{connect, games};

fn game_path<G: TableGame>(rest: &str) -> String {
    address(G::NAME, "{id}") + rest
}

pub fn for_everyone<G: TableGame>() -> Router {
    Router::new()
        .route(&game_path::<G>(""), get(games::page::<G>))
        .route(&game_path::<G>("/live"), get(connect::<G>))
}

pub fn for_the_host<G: TableGame>() -> Router {
    Router::new()
        .route(&format!("/{}/load", G::NAME), post(games::load::<G>))
        .route(&game_path::<G>("/save"), get(games::save::<G>))
        .route(&game_path::<G>("/rematch"), post(games::rematch::<G>))
        .route(&game_path::<G>("/delete"), post(games::delete::<G>))
}
