//! What can be done with a stored game: open, load, save, play again and delete it.

use std::sync::Arc;

use axum::Extension;
use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect};
use maud::Markup;
use podhradi_game::{Record, Save};

use super::seating::Party;
use super::{Seating, Sharing, Sight, TableGame, Tables, create};
use crate::access::Access;
use crate::files::{Upload, download};
use crate::rejection::Rejection;
use crate::store::games;
use crate::token::seed;
use podhradi_pages::refusal::{Refusal, Refused};
use podhradi_pages::visitor::Visitor;

pub(super) fn sharing(access: &Access) -> Sharing {
    access.reach()
}

pub async fn page<G: TableGame>(
    State(tables): State<Tables>,
    State(access): State<Arc<Access>>,
    Path(id): Path<String>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    let snapshot = tables.open::<G>(&id).await?.snapshot();
    if snapshot.is_crowded_for(&Party::from(&visitor)) {
        return Err(Refusal::new(Refused::Unavailable, "refused-crowded").into());
    }
    let bots = tables.bots.names();
    let sight = Sight::new(&bots, &id, &visitor, &snapshot, None, None);
    Ok(sight.page(&visitor, &sharing(&access)))
}

/// A save becomes a game of its own, so a broken one cannot harm the game in play.
pub async fn load<G: TableGame>(
    State(tables): State<Tables>,
    Extension(visitor): Extension<Visitor>,
    Query(upload): Query<Upload>,
    bytes: Bytes,
) -> Result<Redirect, Rejection> {
    let save = tables.searches.run(move || G::read_save(&bytes)).await?;
    let save = save.map_err(|error| upload.refusal(&G::explain_save(&error, visitor.language)))?;
    let seating = Seating::of_save::<G>(&tables.bots.names(), &save.players);
    Ok(Redirect::to(
        &create(&tables.store, &visitor, save.record, &seating).await?,
    ))
}

pub async fn save<G: TableGame>(
    State(tables): State<Tables>,
    Path(id): Path<String>,
    Extension(visitor): Extension<Visitor>,
) -> Result<impl IntoResponse, Rejection> {
    let table = tables.open::<G>(&id).await?;
    let record = table.history.lock().await.record();
    let name = format!("{}-{}.{}", G::NAME, record.steps.len(), G::EXTENSION);
    let players = table.snapshot().seating.participants(visitor.language);
    Ok(download(&name, G::write_save(&Save::new(players, record))))
}

pub async fn rematch<G: TableGame>(
    State(tables): State<Tables>,
    Path(id): Path<String>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Redirect, Rejection> {
    let table = tables.open::<G>(&id).await?;
    let setup = G::rematch(table.history.lock().await.setup(), seed());
    let page = create(
        &tables.store,
        &visitor,
        Record::<G>::new(setup, seed()),
        &table.snapshot().seating,
    )
    .await?;
    table
        .snapshots
        .send_modify(|snapshot| snapshot.rematch = Some(page.clone()));
    Ok(Redirect::to(&page))
}

pub async fn delete<G: TableGame>(
    State(tables): State<Tables>,
    Path(id): Path<String>,
) -> Result<StatusCode, Rejection> {
    games::discard(&tables.store, id.clone(), G::NAME).await?;
    tables.close::<G>(&id);
    Ok(StatusCode::NO_CONTENT)
}
