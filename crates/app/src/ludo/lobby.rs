//! Setting up a game.

use axum::extract::State;
use axum::response::Redirect;
use axum::{Extension, Form};
use maud::Markup;
use podhradi_ludo::Ludo;
use podhradi_pages::ludo::lobby::{SEATS, fields, links, read};
use podhradi_pages::refusal::Refusal;
use podhradi_pages::table::Fields;
use podhradi_pages::visitor::Visitor;

use crate::jobs::blocking;
use crate::rejection::Rejection;
use crate::table::Tables;
use crate::token::seed;

pub async fn page(State(tables): State<Tables>, Extension(visitor): Extension<Visitor>) -> Markup {
    let fields = fields(&visitor, &tables.bot_names());
    tables
        .lobby::<Ludo>(&visitor, fields, links(visitor.language))
        .await
}

pub async fn start(
    State(tables): State<Tables>,
    Extension(visitor): Extension<Visitor>,
    Form(fields): Form<Fields>,
) -> Result<Redirect, Rejection> {
    let seating = SEATS.read(&visitor, &tables.bot_names(), &fields)?;
    let players = seating.players();
    // A long pasted file would hold up the moves of other tables.
    let setup = blocking(move || read(&fields, players, seed())).await??;
    let most = setup.rules().pieces().len() - 1;
    let setup = (setup.with_head_start(&seating.head_starts()))
        .map_err(|_| Refusal::bad_input("refused-pieces-home").detail(most))?;
    Ok(tables.start::<Ludo>(&visitor, setup, &seating).await?)
}
