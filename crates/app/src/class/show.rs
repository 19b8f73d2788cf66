//! The game that the projector plays beside a round's standings.

use std::any::Any;
use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::{Extension, Json};
use podhradi_arena::with_game;
use podhradi_pages::class::projector::{self, ShownStep};
use podhradi_pages::class::round::Entry;
use podhradi_pages::class::{ClassGame, Played};
use podhradi_pages::language::Language;
use podhradi_pages::refusal::Refusal;
use podhradi_pages::visitor::Visitor;
use serde::Deserialize;

use super::field::Field;
use super::replays::Replays;
use super::{Class, Shared};
use crate::mutex::lock;
use crate::rejection::Rejection;
use crate::token;

/// The game on the projector: its round, its number and its `Played`.
pub(super) type Shown = (i64, u64, Arc<dyn Any + Send + Sync>);

type Numbered<G> = (u64, Arc<Played<G>>);

impl Class {
    /// `None` while the round has no game to show.
    async fn step<G: ClassGame>(
        &self,
        id: i64,
        Asked { number, step }: Asked,
        language: Language,
    ) -> Result<Option<ShownStep>, Refusal> {
        let game = match self.kept_game::<G>(id, number) {
            None => self.replay::<G>(id, number, language).await?,
            kept => kept,
        };
        let Some((number, played)) = game else {
            return Ok(None);
        };
        self.searches
            .run(move || projector::show(&played, number, step, language))
            .await
    }

    fn kept_game<G: ClassGame>(&self, id: i64, wanted: Option<u64>) -> Option<Numbered<G>> {
        let (round, number, played) = lock(&self.shown).clone()?;
        let played = played.downcast::<Played<G>>().ok()?;
        (round == id && Some(number) == wanted).then_some((number, played))
    }

    /// `None` for a game with no pupil in it, or one that cannot be played again.
    async fn replay<G: ClassGame>(
        &self,
        id: i64,
        wanted: Option<u64>,
        language: Language,
    ) -> Result<Option<Numbered<G>>, Refusal> {
        let plan = self.plan(id).await?;
        let standings = plan.table.standings.clone();
        let Some(standings) = standings.filter(|standings| standings.games > 0) else {
            return Ok(None);
        };
        let number = wanted.unwrap_or_else(|| 1 + token::seed() % standings.games);
        let names = plan.table.names(&self.household.everyone(), language);
        let bots = self.bots.clone();
        let replay = move || {
            let field = Field::<G>::new(&plan, &bots)?;
            let trace = Replays::new(field, &standings, &names).game(number);
            let trace = trace?;
            let is_pupil = |&entry: &usize| matches!(plan.table.entries[entry], Entry::Pupil(_));
            let trace = trace.filter(|trace| trace.seating.iter().any(is_pupil));
            Ok::<_, Refusal>(trace.map(|trace| Arc::new(Played::new(trace, 0, &names))))
        };
        let Some(played) = self.searches.run(replay).await?? else {
            return Ok(None);
        };
        *lock(&self.shown) = Some((id, number, played.clone()));
        Ok(Some((number, played)))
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
    let game = class.league.table(id).await?.round.game;
    Ok(Json(
        with_game!(game, G => class.step::<G>(id, asked, language).await?),
    ))
}
