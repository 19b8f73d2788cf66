//! Trying a bot, handing it in, and looking at its games.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::response::Redirect;
use axum::{Extension, Json};
use maud::Markup;
use podhradi_arena::Entrant;
use podhradi_game::Save;
use podhradi_pages::class::limits::{
    CHECK_GAMES, CHECK_TIME, CROWD, CROWDED_TRY_TIME, TRY_GAMES, TRY_TIME,
};
use podhradi_pages::class::trial::{
    HANDED_IN, Outcome, Purpose, Stage, Trial, card, opponent_title,
};
use podhradi_pages::class::{ClassGame, Code, losses};
use podhradi_pages::refusal::{Refusal, Refused};
use podhradi_pages::visitor::Visitor;
use serde::Deserialize;
use tokio::runtime::Handle;

use super::trying::Bout;
use super::{Class, Shared};
use crate::rejection::Rejection;
use crate::searches::blocking;
use crate::store::class::bots;
use crate::table::Tables;

#[derive(Deserialize, ts_rs::TS)]
#[ts(rename = "BotAttempt")]
pub struct Attempt {
    extension: String,
    source: String,
    /// A preset's name, or a board's key.
    rules: String,
    opponent: String,
}

podhradi_pages::message_types!("class", Attempt, super::workshop::Draft);

fn bot_name(visitor: &Visitor) -> String {
    let author = visitor
        .person
        .as_ref()
        .map(|person| person.title(visitor.language));
    t!(
        visitor.language,
        "class-bot-of",
        name = author.unwrap_or_default()
    )
}

impl Class {
    async fn prepare<G: ClassGame>(
        &self,
        visitor: &Visitor,
        attempt: Attempt,
        purpose: Purpose,
    ) -> Result<(Trial<G>, Bout<G>), Refusal> {
        let (owner, language) = (visitor.owner()?, visitor.language);
        let code = Code::new(&attempt.extension, attempt.source)?;
        let rules = self.rules::<G>(visitor, &attempt.rules).await?;
        let (name, games) = match &purpose {
            Purpose::Try { opponent } => (opponent.as_str(), TRY_GAMES),
            _ => (G::NOVICE, CHECK_GAMES),
        };
        let opponent = if name == HANDED_IN {
            let latest = self
                .store
                .read(move |database| bots::latest(database, owner, G::NAME))
                .await?;
            let (_, code) =
                latest.ok_or_else(|| Refusal::new(Refused::Conflict, "class-hand-in-first"))?;
            Entrant::bot(
                name,
                crate::bots::sandboxed(code.script(language)?, language)?,
            )
        } else {
            let known = Entrant::built_in(name).filter(|_| G::PLAYERS.contains(&name));
            known.ok_or_else(|| Refusal::new(Refused::BadInput, "refused-player").detail(name))?
        };
        let own = Entrant::bot(
            "bot",
            crate::bots::sandboxed(code.script(language)?, language)?,
        );
        let pair = [
            (own, bot_name(visitor)),
            (opponent, opponent_title::<G>(name, language)),
        ];
        let bout = Bout::new(pair, &rules, games, language)?;
        Ok((
            Trial {
                purpose,
                code,
                rules,
                stage: Stage::Waiting(1),
            },
            bout,
        ))
    }

    /// To show the board of a fault, it replays a game that may be very long.
    async fn card<G: ClassGame>(&self, visitor: &Visitor) -> Result<Markup, Rejection> {
        let (trial, language) = (self.trials.latest::<G>(visitor.owner()?), visitor.language);
        Ok(blocking(move || card(trial.as_ref(), language)).await?)
    }

    fn outcome<G: ClassGame>(&self, visitor: &Visitor) -> Result<Arc<Outcome<G>>, Refusal> {
        match self
            .trials
            .latest::<G>(visitor.owner()?)
            .map(|trial| trial.stage)
        {
            Some(Stage::Done(outcome)) => Ok(outcome),
            _ => Err(gone()),
        }
    }
}

fn gone() -> Refusal {
    Refusal::new(Refused::NotFound, "class-trial-gone")
}

pub async fn try_out<G: ClassGame>(
    State(class): Shared,
    Extension(visitor): Extension<Visitor>,
    Json(attempt): Json<Attempt>,
) -> Result<Markup, Rejection> {
    let purpose = Purpose::Try {
        opponent: attempt.opponent.clone(),
    };
    let (trial, bout) = class.prepare::<G>(&visitor, attempt, purpose).await?;
    class
        .trials
        .begin(visitor.owner()?, trial, move |reporter, waiting| {
            bout.play(
                if waiting > CROWD {
                    CROWDED_TRY_TIME
                } else {
                    TRY_TIME
                },
                reporter,
            )
        })?;
    class.card::<G>(&visitor).await
}

pub async fn hand_in<G: ClassGame>(
    State(class): Shared,
    Extension(visitor): Extension<Visitor>,
    Json(attempt): Json<Attempt>,
) -> Result<Markup, Rejection> {
    let (trial, bout) = class
        .prepare::<G>(&visitor, attempt, Purpose::HandIn)
        .await?;
    let (owner, code) = (visitor.owner()?, trial.code.clone());
    let (store, author, runtime) = (class.store.clone(), visitor.clone(), Handle::current());
    class.trials.begin(owner, trial, move |reporter, _| {
        let mut outcome = bout.play(CHECK_TIME, reporter)?;
        if outcome.fault.is_none() && !outcome.was_cut_short {
            let keep = move |database: &_| bots::hand_in(database, owner, G::NAME, &code);
            outcome.version =
                Some(runtime.block_on(store.write_within(&author, &[bots::QUOTA], keep))?);
        }
        Ok(outcome)
    })?;
    class.card::<G>(&visitor).await
}

pub async fn latest<G: ClassGame>(
    State(class): Shared,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    class.card::<G>(&visitor).await
}

pub async fn why<G: ClassGame>(
    State(class): Shared,
    Path(index): Path<usize>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    let (outcome, language) = (class.outcome::<G>(&visitor)?, visitor.language);
    let why = class
        .searches
        .run(move || losses::why(&outcome, index, language));
    Ok(why.await?.ok_or_else(gone)?)
}

/// Stores one of the trial's games as a game of the visitor's own.
pub async fn watch<G: ClassGame>(
    State(class): Shared,
    State(tables): State<Tables>,
    Path(index): Path<usize>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Redirect, Rejection> {
    let outcome = class.outcome::<G>(&visitor)?;
    let played = outcome.games.get(index).ok_or_else(gone)?;
    let save = Save::new(played.players.clone(), played.record.clone());
    Ok(Redirect::to(&tables.open_save(&visitor, save).await?))
}

/// Opens a table at which the visitor plays against the code in their editor.
pub async fn duel<G: ClassGame>(
    State(class): Shared,
    State(tables): State<Tables>,
    Extension(visitor): Extension<Visitor>,
    Json(attempt): Json<Attempt>,
) -> Result<Redirect, Rejection> {
    let language = visitor.language;
    let script = Code::new(&attempt.extension, attempt.source)?.script(language)?;
    let rules = class.rules::<G>(&visitor, &attempt.rules).await?;
    let setup = class.example::<G>(&rules, language).await?.record.setup;
    let name = bot_name(&visitor);
    Ok(tables
        .play_against::<G>(&visitor, setup, &name, &script)
        .await?)
}
