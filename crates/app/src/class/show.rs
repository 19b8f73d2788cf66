//! The game that the projector plays beside a round's standings.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::{Path, State};
use axum::response::Response;
use futures_util::stream::{self, BoxStream, StreamExt};
use podhradi_arena::with_game;
use podhradi_model::class::{PlayedGame, RoundEntry};
use podhradi_model::{GroupId, Language, Refusal, Visitor};
use podhradi_pages::class::ClassGame;
use podhradi_pages::class::projector::{self, ShowUpdate, ShownStep};
use podhradi_pages::class::round::RoundResultsExt;

use super::replays::Replays;
use super::round_tournament::RoundTournament;
use super::{Class, ClassState};
use crate::live::{self, End, Live, LiveView};
use crate::rejection::Rejection;
use crate::shell::runtime::sleep;
use crate::token;

const BEAT_MS: u16 = 110;
const BEATS_BETWEEN_STEPS: f32 = 1.5;
const APPLAUSE: Duration = Duration::from_millis(3500);
/// Before the next try, when there was no game to show.
const INTERVAL: Duration = Duration::from_millis(1500);

/// A game with its number in the round.
type Numbered<G> = (u64, Arc<PlayedGame<G>>);

impl Class {
    /// Any of the round's games. `None` if it has no pupil in it, or cannot be played again.
    async fn replay<G: ClassGame>(
        &self,
        group: GroupId,
        id: i64,
        language: Language,
    ) -> Result<Option<Numbered<G>>, Refusal> {
        let plan = self.plan(group, id).await?;
        let standings = plan.results.standings.clone();
        let Some(standings) = standings.filter(|standings| standings.games > 0) else {
            return Ok(None);
        };
        let number = 1 + token::seed() % standings.games;
        let names = plan.results.names(&self.people_in(&plan.results), language);
        let bots = self.bots.clone();
        let replay = move || {
            let field = RoundTournament::<G>::new(&plan, &bots)?;
            let trace = Replays::new(field, &standings, &names).game(number);
            let trace = trace?;
            let is_pupil =
                |&entry: &usize| matches!(plan.results.entries[entry], RoundEntry::Pupil(_));
            let trace = trace.filter(|trace| trace.seating.iter().any(is_pupil));
            Ok::<_, Refusal>(trace.map(|trace| Arc::new(PlayedGame::new(trace, 0, &names))))
        };
        let played = self.jobs.run(replay).await??;
        Ok(played.map(|played| (number, played)))
    }
}

/// One game of a round after another, a step at a time.
struct Show<G: ClassGame> {
    class: Arc<Class>,
    group: GroupId,
    round: i64,
    language: Language,
    game: Option<Numbered<G>>,
    step: usize,
    pause: Duration,
}

impl<G: ClassGame> Show<G> {
    /// A failure only leaves a gap: the standings beside the show tell what is wrong.
    async fn next(&mut self) -> Option<ShownStep> {
        sleep(std::mem::replace(&mut self.pause, INTERVAL)).await;
        if self.game.is_none() {
            let game = self
                .class
                .replay(self.group, self.round, self.language)
                .await;
            (self.game, self.step) = (game.ok()?, 0);
        }
        let (number, played) = self.game.take()?;
        let (game, step, language) = (played.clone(), self.step, self.language);
        let draw = move || projector::show(&game, number, step, language);
        let shown = crate::jobs::blocking(draw).await.ok()??;
        if step == played.record.steps.len() {
            self.pause = APPLAUSE;
        } else {
            let beats = shown.timeline.beats() + BEATS_BETWEEN_STEPS;
            self.pause = Duration::from_millis(BEAT_MS.into()).mul_f32(beats);
            (self.game, self.step) = (Some((number, played)), step + 1);
        }
        Some(shown)
    }
}

/// A stream keeps its place when the wait for it is given up.
struct ShowView {
    steps: BoxStream<'static, Option<ShownStep>>,
    due: Option<Option<ShownStep>>,
}

impl LiveView for ShowView {
    async fn changed(&mut self) {
        self.due = self.steps.next().await;
    }

    async fn update(&mut self, _: &Visitor) -> Result<Option<String>, End> {
        let beat_ms = BEAT_MS;
        Ok((self.due.take()).map(|step| live::update(ShowUpdate { step, beat_ms })))
    }

    async fn obey(&mut self, _: &str) -> Result<(), Refusal> {
        Ok(())
    }
}

fn view<G: ClassGame>(
    class: Arc<Class>,
    group: GroupId,
    round: i64,
    language: Language,
) -> ShowView {
    let show = Show::<G> {
        class,
        group,
        round,
        language,
        game: None,
        step: 0,
        pause: Duration::ZERO,
    };
    let steps = stream::unfold(show, async |mut show| Some((show.next().await, show)));
    ShowView {
        steps: steps.boxed(),
        due: None,
    }
}

pub async fn connect(
    State(class): ClassState,
    Path(id): Path<i64>,
    Extension(visitor): Extension<Visitor>,
    live: Live,
) -> Result<Response, Rejection> {
    let group = visitor.group()?;
    let game = class.results(group, id).await?.round.game;
    Ok(live.serve(with_game!(game, G => view::<G>(class, group, id, visitor.language))))
}
