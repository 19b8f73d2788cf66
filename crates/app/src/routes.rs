//! Every address, and who may use it.

mod assignments;
mod backups;
mod body;
mod class;
mod designer;
mod labyrinth;
mod ludo;
mod maze;
mod people;
mod router;
mod table;
mod tournament;

use axum::extract::DefaultBodyLimit;
use axum::middleware::from_fn_with_state;
use axum::routing::{get, post};
use podhradi_arena::GameKind;
use podhradi_model::{Refusal, link};

use crate::access::{guard, sharing};
use crate::app::App;
use crate::rejection::Rejection;
use crate::table::all_games;
use crate::{assets, home, links, live, visitor};
use router::Router;

pub use router::Audience;

fn routes() -> Router {
    let games = GameKind::ALL.iter().map(|game| match game {
        GameKind::Ludo => ludo::routes(),
        GameKind::Labyrinth => labyrinth::routes(),
    });
    games
        .fold(Router::new(), Router::merge)
        .for_everyone("/assets/{*path}", get(assets::serve))
        .for_everyone("/host", get(sharing::present_key))
        .for_everyone("/preferences", post(visitor::remember))
        .for_members("/", get(home::page))
        .for_members("/games", get(all_games))
        .for_everyone(link::ADDRESS, get(links::opening))
        .for_members(link::ADDRESS, post(links::open))
        .for_members("/me/live", get(live::watch))
        .route("/sharing/start", post(sharing::start))
        .route("/sharing/stop", post(sharing::stop))
        .merge(assignments::routes())
        .merge(backups::routes())
        .merge(class::routes())
        .merge(designer::routes())
        .merge(maze::routes())
        .merge(people::routes())
        .merge(tournament::routes())
}

/// Every address, and who may use it.
pub fn addresses() -> Vec<(String, Audience)> {
    routes().addresses()
}

impl App {
    pub fn router(&self) -> axum::Router {
        routes()
            .gated(self)
            .fallback(async || Rejection(Refusal::not_found()))
            // Each route has its own.
            .layer(DefaultBodyLimit::disable())
            .layer(from_fn_with_state(self.clone(), guard::guard))
            .with_state(self.clone())
    }
}
