//! The home page.

use axum::Extension;
use axum::extract::State;
use maud::Markup;
use podhradi_model::Visitor;
use podhradi_pages::home;

use crate::store::Store;
use crate::table::game_list;

const MOST_LISTED: u32 = 6;

pub async fn page(State(store): State<Store>, Extension(visitor): Extension<Visitor>) -> Markup {
    let games = game_list(&store, &visitor, None, MOST_LISTED).await;
    home::page(&visitor, games)
}
