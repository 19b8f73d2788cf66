//! Trying a bot, handing it in, and looking at its games.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::response::Redirect;
use axum::{Extension, Json};
use maud::Markup;
use podhradi_arena::Entrant;
use podhradi_game::{History, Save};
use podhradi_model::class::{
    BotTrial, ClassRules, Code, HANDED_IN, TrialOutcome, TrialPurpose, TrialStage,
};
use podhradi_model::{GroupId, Refusal, Refused, Visitor};
use podhradi_pages::class::trial_card::{card, opponent_title};
use podhradi_pages::class::{ClassGame, losses};
use podhradi_pages::person::PersonExt;
use podhradi_pages::review::LESSONS_EACH;
use serde::Deserialize;

use super::bot_match::BotMatch;
use super::budget::GameBudget;
use super::round_tournament::entrant;
use super::{Class, ClassState};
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

podhradi_pages::message_types!("class", Attempt, super::workshop::BotDraft);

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
    async fn teachers_rules<G: ClassGame>(
        &self,
        group: GroupId,
    ) -> Result<(ClassRules, GameBudget<G>), Refusal> {
        let latest = self
            .store
            .read(move |database| rounds::latest(database, group, G::NAME));
        if let Some(round) = latest.await? {
            match self.game_budget::<G>(&round.rules, Some(round.seats)).await {
                Ok(budget) if budget.has_choices() => return Ok((round.rules, budget)),
                Err(busy) if busy.kind == Refused::TooMany => return Err(busy),
                _ => {}
            }
        }
        let rules = ClassRules::preset(G::presets()[0]);
        let game_budget = self.game_budget(&rules, None).await?;
        Ok((rules, game_budget))
    }

    /// Starts a Try, or the check on handing in. Whatever keeps its games from being played is told on its card.
    async fn begin<G: ClassGame>(
        &self,
        visitor: &Visitor,
        trial: BotTrial<G>,
        game_budget: Result<GameBudget<G>, Refusal>,
    ) -> Result<Markup, Rejection> {
        let (owner, language) = (visitor.owner()?, visitor.language);
        let name = match &trial.purpose {
            TrialPurpose::Try { opponent } => opponent.clone(),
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
            let game_budget = game_budget?;
            let opponent = match handed_in {
                // Every bot takes a process for each seat, so a table of four would take sixteen.
                Some(_) if game_budget.seats > 2 => {
                    return Err(Refusal::bad_input("class-own-bot-two-seats"));
                }
                Some(code) => entrant(&name, &code, &bots)?,
                None => Entrant::built_in(&name).expect("it is one of the game's players"),
            };
            let pair = [
                (entrant("bot", &code, &bots)?, own_name),
                (opponent, opponent_title::<G>(&name, language)),
            ];
            BotMatch::new(pair, game_budget)
        };
        let to_hand_in = (trial.purpose == TrialPurpose::HandIn).then(|| trial.code.clone());
        let (jobs, store, author) = (self.jobs.clone(), self.store.clone(), visitor.clone());
        self.trials.begin(visitor, trial, |reporter| async move {
            let bot_match = blocking(prepare).await??;
            let Some(code) = to_hand_in else {
                return bot_match.try_out(&jobs, reporter).await;
            };
            let mut outcome = bot_match.check(&jobs, reporter).await?;
            if outcome.fault.is_none() && outcome.hitch.is_none() {
                let keep = move |database: &_| bots::hand_in(database, owner, G::NAME, &code);
                outcome.version = Some(store.write_within(&author, &[bots::QUOTA], keep).await?);
                publish(Topic::class(&author));
            }
            Ok(outcome)
        })?;
        self.card::<G>(visitor).await
    }

    /// To show the board of a fault, it replays a game that may be very long.
    pub(super) async fn card<G: ClassGame>(&self, visitor: &Visitor) -> Result<Markup, Rejection> {
        let (trial, language) = (
            self.trials.latest::<BotTrial<G>>(visitor.owner()?),
            visitor.language,
        );
        Ok(blocking(move || card(trial.as_ref(), language)).await?)
    }

    fn outcome<G: ClassGame>(&self, visitor: &Visitor) -> Result<Arc<TrialOutcome<G>>, Refusal> {
        match self
            .trials
            .latest::<BotTrial<G>>(visitor.owner()?)
            .map(|trial| trial.stage)
        {
            Some(TrialStage::Done(outcome)) => Ok(outcome),
            _ => Err(gone()),
        }
    }
}

fn gone() -> Refusal {
    Refusal::new(Refused::NotFound, "class-trial-gone")
}

pub async fn try_out<G: ClassGame>(
    State(class): ClassState,
    Extension(visitor): Extension<Visitor>,
    Json(attempt): Json<Attempt>,
) -> Result<Markup, Rejection> {
    let trial = BotTrial::<G> {
        purpose: TrialPurpose::Try {
            opponent: attempt.opponent,
        },
        code: Code::new(&attempt.extension, attempt.source)?,
        rules: class.rules::<G>(&visitor, &attempt.rules).await?,
        stage: TrialStage::Playing(None),
    };
    let game_budget = class.game_budget(&trial.rules, None).await;
    class.begin(&visitor, trial, game_budget).await
}

pub async fn hand_in<G: ClassGame>(
    State(class): ClassState,
    Extension(visitor): Extension<Visitor>,
    Json(attempt): Json<Attempt>,
) -> Result<Markup, Rejection> {
    let code = Code::new(&attempt.extension, attempt.source)?;
    let (rules, game_budget) = class.teachers_rules::<G>(visitor.group()?).await?;
    let trial = BotTrial {
        purpose: TrialPurpose::HandIn,
        code,
        rules,
        stage: TrialStage::Playing(None),
    };
    class.begin(&visitor, trial, Ok(game_budget)).await
}

pub async fn why<G: ClassGame>(
    State(class): ClassState,
    Path(index): Path<usize>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    let (outcome, language) = (class.outcome::<G>(&visitor)?, visitor.language);
    let why = class.jobs.run(move || {
        let played = outcome.games.get(index)?;
        let history = History::from_record(played.record.clone()).ok()?;
        let (analysis, coaching) = (
            G::analyse(&history),
            G::coaching(&history, played.seat, LESSONS_EACH),
        );
        Some(losses::why(
            &outcome, index, &history, &analysis, &coaching, language,
        ))
    });
    Ok(why.await?.ok_or_else(gone)?)
}

/// Stores one of the trial's games as a game of the visitor's own.
pub async fn watch<G: ClassGame>(
    State(class): ClassState,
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
    State(class): ClassState,
    State(tables): State<Tables>,
    Extension(visitor): Extension<Visitor>,
    Json(attempt): Json<Attempt>,
) -> Result<Redirect, Rejection> {
    let script = Code::new(&attempt.extension, attempt.source)?.script()?;
    let (rules, script_language) = (
        class.rules::<G>(&visitor, &attempt.rules).await?,
        script.language(),
    );
    let sandbox = class.bots.sandbox;
    let deal = move || {
        sandbox.check(script_language)?;
        let seats = GameBudget::<G>::smallest(&rules)?.seats;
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
