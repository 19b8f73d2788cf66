//! Trying a bot, handing it in, and looking at its games.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::response::Redirect;
use axum::{Extension, Json};
use maud::Markup;
use podhradi_arena::Entrant;
use podhradi_game::Save;
use podhradi_pages::class::trial::{
    HANDED_IN, Outcome, Purpose, Stage, Trial, card, opponent_title,
};
use podhradi_pages::class::{ClassGame, Code, Rules, losses};
use podhradi_pages::refusal::{Refusal, Refused};
use podhradi_pages::visitor::Visitor;
use serde::Deserialize;

use super::bout::Bout;
use super::field::entrant;
use super::terms::Terms;
use super::{Class, Shared};
use crate::jobs::blocking;
use crate::live::{Topic, publish};
use crate::rejection::Rejection;
use crate::store::class::{bots, rounds};
use crate::table::Tables;
use crate::token;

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
    /// Those of the game's latest round, where a bot has something to decide. Else the usual ones.
    async fn teachers_rules<G: ClassGame>(&self) -> Result<(Rules, Terms<G>), Refusal> {
        let latest = self
            .store
            .read(|database| rounds::latest(database, G::NAME));
        if let Some(round) = latest.await?
            && let Ok(terms) = self.terms::<G>(&round.rules, Some(round.seats)).await
            && terms.has_choices()
        {
            return Ok((round.rules, terms));
        }
        let rules = Rules::preset(G::presets()[0]);
        let terms = self.terms(&rules, None).await?;
        Ok((rules, terms))
    }

    /// Starts a Try, or the check on handing in. Whatever keeps its games from being played is told on its card.
    async fn begin<G: ClassGame>(
        &self,
        visitor: &Visitor,
        trial: Trial<G>,
        terms: Result<Terms<G>, Refusal>,
    ) -> Result<Markup, Rejection> {
        let (owner, language) = (visitor.owner()?, visitor.language);
        let name = match &trial.purpose {
            Purpose::Try { opponent } => opponent.clone(),
            _ => G::NOVICE.to_owned(),
        };
        let handed_in = if name == HANDED_IN {
            let latest = move |database: &_| bots::latest(database, owner, G::NAME);
            let latest = self.store.read(latest).await?;
            Some(
                latest
                    .ok_or_else(|| Refusal::new(Refused::Conflict, "class-hand-in-first"))?
                    .1,
            )
        } else if G::PLAYERS.contains(&name.as_str()) {
            None
        } else {
            return Err(Refusal::bad_input("refused-player").detail(name).into());
        };
        let (code, bots, own_name) = (trial.code.clone(), self.bots.clone(), bot_name(visitor));
        let prepare = move || {
            let terms = terms?;
            let opponent = match handed_in {
                // Every bot takes a process for each seat, so a table of four would take sixteen.
                Some(_) if terms.seats > 2 => {
                    return Err(Refusal::bad_input("class-own-bot-two-seats"));
                }
                Some(code) => entrant(&name, &code, &bots)?,
                None => Entrant::built_in(&name).expect("it is one of the game's players"),
            };
            let pair = [
                (entrant("bot", &code, &bots)?, own_name),
                (opponent, opponent_title::<G>(&name, language)),
            ];
            Bout::new(pair, terms)
        };
        let to_hand_in = (trial.purpose == Purpose::HandIn).then(|| trial.code.clone());
        let (jobs, store, author) = (self.jobs.clone(), self.store.clone(), visitor.clone());
        self.trials.begin(visitor, trial, |reporter| async move {
            let bout = blocking(prepare).await??;
            let Some(code) = to_hand_in else {
                return bout.try_out(&jobs, reporter).await;
            };
            let mut outcome = bout.check(&jobs, reporter).await?;
            if outcome.fault.is_none() && outcome.hitch.is_none() {
                let keep = move |database: &_| bots::hand_in(database, owner, G::NAME, &code);
                outcome.version = Some(store.write_within(&author, &[bots::QUOTA], keep).await?);
                publish(Topic::Class);
            }
            Ok(outcome)
        })?;
        self.card::<G>(visitor).await
    }

    /// To show the board of a fault, it replays a game that may be very long.
    pub(super) async fn card<G: ClassGame>(&self, visitor: &Visitor) -> Result<Markup, Rejection> {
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
    let trial = Trial::<G> {
        purpose: Purpose::Try {
            opponent: attempt.opponent,
        },
        code: Code::new(&attempt.extension, attempt.source)?,
        rules: class.rules::<G>(&visitor, &attempt.rules).await?,
        stage: Stage::Playing(None),
    };
    let terms = class.terms(&trial.rules, None).await;
    class.begin(&visitor, trial, terms).await
}

pub async fn hand_in<G: ClassGame>(
    State(class): Shared,
    Extension(visitor): Extension<Visitor>,
    Json(attempt): Json<Attempt>,
) -> Result<Markup, Rejection> {
    let code = Code::new(&attempt.extension, attempt.source)?;
    let (rules, terms) = class.teachers_rules::<G>().await?;
    let trial = Trial {
        purpose: Purpose::HandIn,
        code,
        rules,
        stage: Stage::Playing(None),
    };
    class.begin(&visitor, trial, Ok(terms)).await
}

pub async fn why<G: ClassGame>(
    State(class): Shared,
    Path(index): Path<usize>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    let (outcome, language) = (class.outcome::<G>(&visitor)?, visitor.language);
    let why = class
        .jobs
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
    let script = Code::new(&attempt.extension, attempt.source)?.script()?;
    let (rules, dialect) = (
        class.rules::<G>(&visitor, &attempt.rules).await?,
        script.language(),
    );
    let sandbox = class.bots.sandbox;
    let deal = move || {
        sandbox.check(dialect)?;
        let seats = Terms::<G>::smallest(&rules)?.seats;
        // A person is not held to the league's limit of turns.
        let dealt = G::boards(&rules, seats, None)?.start(token::long_seed());
        dealt.map_err(Refusal::from)
    };
    let (setup, _) = blocking(deal).await??;
    let name = bot_name(&visitor);
    Ok(tables
        .play_against::<G>(&visitor, setup, &name, &script)
        .await?)
}
