//! The page at `/ludo` and `/labyrinth`.

use maud::Markup;
use podhradi_pages::people::PersonId;
use podhradi_pages::table::{self, TableGame};
use podhradi_pages::visitor::Visitor;

use super::game_list;
use super::promotion::promotion;
use crate::store::Store;

const MOST_LISTED: u32 = 12;

/// [`table::lobby`], with the stored games.
pub async fn lobby<G: TableGame>(
    store: &Store,
    visitor: &Visitor,
    fields: Markup,
    links: Markup,
) -> Markup {
    let games = game_list(store, visitor, Some(G::NAME), MOST_LISTED).await;
    let person = visitor.owner().unwrap_or(PersonId::HOST);
    table::lobby::<G>(
        visitor,
        fields,
        links,
        games,
        promotion(store, person, G::NAME).await,
    )
}
