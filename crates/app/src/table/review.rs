//! The review of a finished game, for anybody who may see its table.

use axum::Extension;
use axum::extract::{Path, State};
use maud::Markup;
use podhradi_game::{Game, History, Turn};
use podhradi_model::{Refusal, Refused, Visitor};
use podhradi_pages::review::{self, Reviewed};

use super::Tables;
use super::play::illegal;
use super::state::to_json;
use crate::rejection::Rejection;
use crate::store::cache;

/// A review shows every card, and the best moves.
fn expect_over<G: Game>(history: &History<G>) -> Result<(), Refusal> {
    let is_over = history.game().turn() == Turn::Over;
    is_over
        .then_some(())
        .ok_or_else(|| Refusal::new(Refused::Conflict, "review-too-soon"))
}

pub async fn page<G: Reviewed>(
    State(tables): State<Tables>,
    Path(id): Path<String>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    let table = tables.open::<G>(&id).await?;
    let past = table.past.lock().await;
    expect_over(&past.history)?;
    let (history, end) = (past.history.clone(), table.snapshot());
    drop(past);
    // A position's number never repeats, so it stands for all the steps that led there.
    let key = format!("review {} {id} {}", G::FINGERPRINT, end.position);
    let kept = cache::find(&tables.store, key.clone()).await;
    if kept.is_none() {
        tables.practise(&table).await?;
    }
    let draw = move || {
        let kept = kept.and_then(|json| serde_json::from_slice(&json).ok());
        let is_new = kept.is_none();
        let analysis = kept.unwrap_or_else(|| G::analyse(&history));
        let page = review::page(
            &visitor,
            &id,
            &history,
            &analysis,
            &end.rendered,
            &end.seating,
        );
        (page, is_new.then(|| to_json(&analysis)))
    };
    let (page, new) = tables.jobs.run(draw).await?;
    if let Some(json) = new {
        cache::keep(&tables.store, key, table.id.clone(), json.into()).await;
    }
    Ok(page)
}

pub async fn frame<G: Reviewed>(
    State(tables): State<Tables>,
    Path((id, step)): Path<(String, usize)>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    let table = tables.open::<G>(&id).await?;
    let past = table.past.lock().await;
    expect_over(&past.history)?;
    if step > past.history.cursor() {
        return Err(Refusal::new(Refused::NotFound, "refused-no-step")
            .detail(step)
            .into());
    }
    let (way, seating) = (past.way_to(step), table.snapshot().seating);
    drop(past);
    let draw = move || {
        way.follow()
            .map(|rendered| review::frame(&rendered, &seating.places, visitor.language))
    };
    Ok(tables.jobs.run(draw).await?.map_err(|_| illegal())?)
}
