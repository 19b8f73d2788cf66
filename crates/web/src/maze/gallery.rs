//! The list of mazes.

use axum::Extension;
use axum::extract::{Path, State};
use maud::Markup;
use podhradi_pages::maze::gallery;
use podhradi_pages::refusal::Refusal;
use podhradi_pages::visitor::Visitor;

use crate::rejection::Rejection;
use crate::store::{Store, mazes};

pub async fn page(State(store): State<Store>, Extension(visitor): Extension<Visitor>) -> Markup {
    let drafts = store.read(mazes::list).await.map_err(Refusal::from);
    let won = store.read(mazes::stars).await.unwrap_or_default();
    gallery::page(&visitor, &won, drafts)
}

pub async fn delete(State(store): State<Store>, Path(id): Path<String>) -> Result<(), Rejection> {
    let deleted = store.write(move |database| mazes::delete(database, &id));
    Ok(deleted.await?)
}
