//! The home page.

use axum::Extension;
use axum::extract::State;
use maud::Markup;
use podhradi_model::Visitor;
use podhradi_pages::home;

use crate::table::{Tables, game_list};

const MOST_LISTED: u32 = 6;

pub async fn page(State(tables): State<Tables>, Extension(visitor): Extension<Visitor>) -> Markup {
    let games = game_list(&tables, &visitor, None, MOST_LISTED).await;
    home::page(&visitor, games)
}
