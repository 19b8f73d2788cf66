//! The game that the projector plays beside a round's standings.

use std::any::Any;
use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::{Extension, Json};
use podhradi_game::Game;
use podhradi_labyrinth::Labyrinth;
use podhradi_ludo::Ludo;
use podhradi_pages::class::projector::{self, ShownStep};
use podhradi_pages::class::round::Entry;
use podhradi_pages::class::{ClassGame, Played};
use podhradi_pages::language::Language;
use podhradi_pages::refusal::Refusal;
use podhradi_pages::tournament::refuse;
use podhradi_pages::visitor::Visitor;
use serde::Deserialize;

use super::{Class, Shared, lock};
use crate::rejection::Rejection;
use crate::token;

/// The game on the projector: its round, its number and its `Played`.
pub(super) type Shown = (i64, u64, Arc<dyn Any + Send + Sync>);

impl Class {
    /// `None` while the round has no game to show.
    async fn step<G: ClassGame>(
        &self,
        id: i64,
        asked: &Asked,
        language: Language,
    ) -> Result<Option<ShownStep>, Refusal> {
        let kept = lock(&self.shown)
            .clone()
            .filter(|shown| (shown.0, Some(shown.1)) == (id, asked.number));
        let (number, played) =
            match kept.and_then(|shown| Some((shown.1, shown.2.downcast::<Played<G>>().ok()?))) {
                Some(kept) => kept,
                None => {
                    let plan = self.plan(id).await?;
                    let Some(standings) = plan
                        .table
                        .standings
                        .as_ref()
                        .filter(|standings| standings.games > 0)
                    else {
                        return Ok(None);
                    };
                    let number = asked
                        .number
                        .unwrap_or_else(|| 1 + token::seed() % standings.games);
                    let (tournament, missing) = self.league.tournament::<G>(&plan, language)?;
                    let tournament = tournament.as_in(standings);
                    let trace = self.searches.run(move || tournament.trace(number)).await?;
                    let trace = trace.map_err(|error| refuse(&error, language))?;
                    let is_pupil =
                        |&entry: &usize| matches!(plan.table.entries[entry], Entry::Pupil(_));
                    if missing.iter().any(|gone| trace.seating.contains(gone))
                        || !trace.seating.iter().any(is_pupil)
                    {
                        return Ok(None);
                    }
                    let played = Arc::new(Played::new(
                        trace,
                        0,
                        &plan.table.names(&self.household.everyone(), language),
                    ));
                    *lock(&self.shown) = Some((id, number, played.clone()));
                    (number, played)
                }
            };
        let step = asked.step;
        self.searches
            .run(move || projector::show(&played, number, step, language))
            .await
    }
}

#[derive(Deserialize)]
pub struct Asked {
    /// Without one, any game that has been played.
    number: Option<u64>,
    #[serde(default)]
    step: usize,
}

pub async fn step(
    State(class): Shared,
    Path(id): Path<i64>,
    Query(asked): Query<Asked>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Json<Option<ShownStep>>, Rejection> {
    let language = visitor.language;
    let is_ludo = class.league.table(id).await?.round.game == Ludo::NAME;
    Ok(Json(if is_ludo {
        class.step::<Ludo>(id, &asked, language).await?
    } else {
        class.step::<Labyrinth>(id, &asked, language).await?
    }))
}
