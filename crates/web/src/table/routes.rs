//! The addresses that both games have.

use axum::Extension;
use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect};
use axum::routing::{get, post};
use maud::Markup;
use podhradi_game::{Record, Save};

use super::seating::Party;
use super::sight::Sight;
use super::{Seating, TableGame, create, socket};
use crate::app::{Router, Shared};
use crate::files::{Upload, download};
use crate::rejection::Rejection;
use crate::store::games;
use crate::token::seed;
use podhradi_pages::refusal::{Refusal, Refused};
use podhradi_pages::visitor::Visitor;

fn game_path<G: TableGame>(rest: &str) -> String {
    super::address(G::NAME, "{id}") + rest
}

pub fn for_everyone<G: TableGame>() -> Router {
    Router::new()
        .route(&game_path::<G>(""), get(page::<G>))
        .route(&game_path::<G>("/live"), get(socket::connect::<G>))
}

pub fn for_the_host<G: TableGame>() -> Router {
    Router::new()
        .route(&format!("/{}/load", G::NAME), post(load::<G>))
        .route(&game_path::<G>("/save"), get(save::<G>))
        .route(&game_path::<G>("/rematch"), post(rematch::<G>))
        .route(&game_path::<G>("/delete"), post(delete::<G>))
}

async fn page<G: TableGame>(
    State(app): Shared,
    Path(id): Path<String>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    let snapshot = app.tables.open::<G>(&app.store, &id).await?.snapshot();
    if snapshot.is_crowded_for(&Party::from(&visitor)) {
        return Err(Refusal::new(Refused::Unavailable, "refused-crowded").into());
    }
    Ok(Sight::new(&app, &id, &visitor, &snapshot, None, None).page(&visitor))
}

/// A save becomes a game of its own, so a broken one cannot harm the game in play.
async fn load<G: TableGame>(
    State(app): Shared,
    Extension(visitor): Extension<Visitor>,
    Query(upload): Query<Upload>,
    bytes: Bytes,
) -> Result<Redirect, Rejection> {
    let save = app.searches.run(move || G::read_save(&bytes)).await?;
    let save = save.map_err(|error| upload.refusal(&G::explain_save(&error, visitor.language)))?;
    let seating = Seating::of_save::<G>(&app.bots.names(), &save.players);
    Ok(Redirect::to(
        &create(&app.store, save.record, &seating).await?,
    ))
}

async fn save<G: TableGame>(
    State(app): Shared,
    Path(id): Path<String>,
    Extension(visitor): Extension<Visitor>,
) -> Result<impl IntoResponse, Rejection> {
    let table = app.tables.open::<G>(&app.store, &id).await?;
    let record = table.history.lock().await.record();
    let name = format!("{}-{}.{}", G::NAME, record.steps.len(), G::EXTENSION);
    let players = table.snapshot().seating.participants(visitor.language);
    Ok(download(&name, G::write_save(&Save::new(players, record))))
}

async fn rematch<G: TableGame>(
    State(app): Shared,
    Path(id): Path<String>,
) -> Result<Redirect, Rejection> {
    let table = app.tables.open::<G>(&app.store, &id).await?;
    let setup = G::rematch(table.history.lock().await.setup(), seed());
    let page = create(
        &app.store,
        Record::<G>::new(setup, seed()),
        &table.snapshot().seating,
    )
    .await?;
    table
        .snapshots
        .send_modify(|snapshot| snapshot.rematch = Some(page.clone()));
    Ok(Redirect::to(&page))
}

async fn delete<G: TableGame>(
    State(app): Shared,
    Path(id): Path<String>,
) -> Result<StatusCode, Rejection> {
    let doomed = id.clone();
    app.store
        .write(move |database| games::delete(database, &doomed, G::NAME))
        .await?;
    app.tables.close::<G>(&id);
    Ok(StatusCode::NO_CONTENT)
}
