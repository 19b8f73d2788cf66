//! Labyrinth's menu and its puzzles.

use axum::extract::{Query, State};
use axum::response::{IntoResponse, Redirect, Response};
use axum::{Extension, Form};
use maud::Markup;
use podhradi_game::Record;
use podhradi_labyrinth::Labyrinth;
use podhradi_pages::labyrinth::menu::{self, SEATS};
use podhradi_pages::labyrinth::puzzle::{self, Asked};
use podhradi_pages::table::Fields;
use podhradi_pages::visitor::Visitor;

use crate::bots::Bots;
use crate::rejection::Rejection;
use crate::searches::Searches;
use crate::store::Store;
use crate::table::{create, lobby};
use crate::token::{seed, short_seed};

pub async fn menu(
    State(store): State<Store>,
    State(bots): State<Bots>,
    Extension(visitor): Extension<Visitor>,
) -> Markup {
    let fields = menu::fields(&visitor, &bots.names());
    lobby::<Labyrinth>(&store, &visitor, fields, menu::links(visitor.language)).await
}

pub async fn start(
    State(store): State<Store>,
    State(bots): State<Bots>,
    Extension(visitor): Extension<Visitor>,
    Form(fields): Form<Fields>,
) -> Result<Redirect, Rejection> {
    let seating = SEATS.read(&visitor, &bots.names(), &fields)?;
    let setup = menu::deal(&fields, &seating.head_starts(), seed(), visitor.language)?;
    let record = Record::<Labyrinth>::new(setup, seed());
    Ok(Redirect::to(
        &create(&store, &visitor, record, &seating).await?,
    ))
}

pub async fn puzzle(
    State(searches): State<Searches>,
    Extension(visitor): Extension<Visitor>,
    Query(asked): Query<Asked>,
) -> Result<Response, Rejection> {
    let Some(seed) = asked.seed else {
        return Ok(Redirect::to(&asked.with_seed(short_seed())).into_response());
    };
    let page = searches.run(move || puzzle::page(&visitor, seed, asked));
    Ok(page.await??.into_response())
}
