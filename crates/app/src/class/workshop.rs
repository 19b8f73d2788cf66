//! The workshop's page, its draft, and the sample move.

use axum::body::Bytes;
use axum::extract::{Query, State};
use axum::response::Redirect;
use axum::{Extension, Json};
use maud::Markup;
use podhradi_arena::{Entrant, ScriptLanguage};
use podhradi_model::class::{BotTrial, ClassRules, Code, PlayedGame, Subject, script_language_of};
use podhradi_model::{Language, PersonId, Refusal, Visitor};
use podhradi_pages::class::workshop::{self, Bench, Workshop};
use podhradi_pages::class::{ClassGame, guide};
use serde::Deserialize;

use super::bot_match::BotMatch;
use super::{Class, ClassState};
use crate::bots::Bots;
use crate::files::Upload;
use crate::jobs::blocking;
use crate::rejection::Rejection;
use crate::store::class::{bots, rounds};

#[derive(Deserialize)]
pub struct WorkshopQuery {
    extension: Option<String>,
    rules: Option<String>,
    /// Whose code the teacher opens: that of their failed Try, unless it is one of the next two.
    pupil: Option<PersonId>,
    #[serde(rename = "hand-in")]
    pub(super) hand_in: Option<i64>,
    #[serde(default)]
    pub(super) draft: bool,
}

impl WorkshopQuery {
    fn script_language(&self) -> Option<ScriptLanguage> {
        self.extension.as_deref().and_then(script_language_of)
    }
}

/// Why bots in this language cannot run here, if they cannot.
pub(super) async fn obstacle(
    bots: &Bots,
    script_language: ScriptLanguage,
) -> Result<Option<Refusal>, Refusal> {
    let sandbox = bots.sandbox;
    blocking(move || sandbox.check(script_language).err().map(Refusal::from)).await
}

pub async fn page<G: ClassGame>(
    State(class): ClassState,
    Query(choice): Query<WorkshopQuery>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    let (owner, language) = (visitor.owner()?, visitor.language);
    let bench = class.bench(&visitor, G::KIND.into(), &choice).await?;
    let group = visitor.group()?;
    let rounds =
        (class.store).read(move |database| Ok(rounds::season(database, group, None)?.rounds));
    let rounds = rounds.await?;
    let (trial, boards) = (
        class.trials.latest::<BotTrial<G>>(owner),
        class.boards::<G>(&visitor).await?,
    );
    let last_used = trial.iter().map(|trial| &trial.rules);
    let last_played = rounds
        .iter()
        .rev()
        .filter(|round| round.game == G::KIND)
        .map(|round| &round.rules);
    let rules = last_used
        .chain(last_played)
        .find(|rules| rules.is_among(&boards))
        .cloned();
    let rules = rules.unwrap_or_else(|| ClassRules::preset(G::presets()[0]));
    // The page must open even while the server has no time for a sample.
    let sample = (class
        .sample::<G>(&rules, bench.draft.script_language, language)
        .await)
        .unwrap_or_else(|refusal| workshop::no_sample(&refusal, language));
    let draw = move || {
        let workshop = Workshop {
            bench: &bench,
            sample,
            rules: &rules,
            boards: &boards,
            trial: trial.as_ref(),
        };
        workshop.page(&visitor)
    };
    Ok(blocking(draw).await?)
}

impl Class {
    /// The visitor's code: their draft in the chosen language, their latest, or else the starter.
    pub(super) async fn bench(
        &self,
        visitor: &Visitor,
        subject: Subject,
        choice: &WorkshopQuery,
    ) -> Result<Bench, Refusal> {
        let (owner, chosen) = (visitor.owner()?, choice.script_language());
        let read = self.store.read(move |database| {
            let extension = chosen.map(ScriptLanguage::extension);
            Ok((
                bots::draft(database, owner, subject.name(), extension)?,
                bots::versions(database, owner, subject.name())?,
            ))
        });
        let (draft, versions) = read.await?;
        let usual = match obstacle(&self.bots, ScriptLanguage::Python).await? {
            None => ScriptLanguage::Python,
            Some(_) => ScriptLanguage::JavaScript,
        };
        let starter = || guide::starter(subject, chosen.unwrap_or(usual), visitor.language);
        let (mut draft, revision) = draft.unwrap_or_else(|| (starter(), 0));
        let mut visit = None;
        if let Some(pupil) = choice.pupil {
            let found = self.visit(visitor, subject, pupil, choice).await?;
            (visit, draft) = (Some(found.0), found.1);
        }
        Ok(Bench {
            subject,
            author: visitor.person.clone().ok_or_else(Refusal::not_found)?,
            obstacle: obstacle(&self.bots, draft.script_language).await?,
            draft,
            revision,
            versions,
            notes: self.notes(visitor, subject).await?,
            visit,
        })
    }

    /// A game between built-in players, on a board drawn anew.
    async fn example<G: ClassGame>(&self, rules: &ClassRules) -> Result<PlayedGame<G>, Refusal> {
        let player = |name| {
            (
                Entrant::built_in(name).expect("a yardstick is built in"),
                String::new(),
            )
        };
        let game_budget = self.game_budget::<G>(rules, None).await?;
        let pair = [player(G::YARDSTICKS[0]), player(game_budget.player)];
        let bot_match = BotMatch::new(pair, game_budget)?;
        self.jobs.run(move || bot_match.first_game()).await?
    }

    async fn sample<G: ClassGame>(
        &self,
        rules: &ClassRules,
        script_language: ScriptLanguage,
        language: Language,
    ) -> Result<Markup, Refusal> {
        let played = self.example::<G>(rules).await?;
        blocking(move || workshop::sample(&played, script_language, language)).await
    }

    /// Puts other code in the editor, and goes there. The draft that was there is put aside.
    pub(super) async fn replace_draft(
        &self,
        owner: PersonId,
        game: Subject,
        code: Code,
    ) -> Result<Redirect, Rejection> {
        let workshop = Redirect::to(&format!("/class/{game}"));
        self.store
            .write(move |database| bots::save_draft(database, owner, game.name(), &code, None))
            .await?;
        Ok(workshop)
    }
}

pub async fn sample<G: ClassGame>(
    State(class): ClassState,
    Query(choice): Query<WorkshopQuery>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    let rules = class
        .rules::<G>(&visitor, choice.rules.as_deref().unwrap_or(G::presets()[0]))
        .await?;
    let script_language = choice
        .script_language()
        .unwrap_or(ScriptLanguage::JavaScript);
    Ok(class
        .sample::<G>(&rules, script_language, visitor.language)
        .await?)
}

#[derive(Deserialize, ts_rs::TS)]
pub struct BotDraft {
    extension: String,
    source: String,
    /// Of the stored draft that this was written over. Any other is put aside first.
    revision: Option<i64>,
}

/// Answers with the new revision.
pub async fn save(
    State(class): ClassState,
    Extension(subject): Extension<Subject>,
    Extension(visitor): Extension<Visitor>,
    Json(draft): Json<BotDraft>,
) -> Result<Json<i64>, Rejection> {
    let (owner, code) = (visitor.owner()?, Code::new(&draft.extension, draft.source)?);
    let save = move |database: &_| {
        bots::save_draft(database, owner, subject.name(), &code, draft.revision)
    };
    Ok(Json(class.store.write(save).await?))
}

pub async fn open(
    State(class): ClassState,
    Extension(subject): Extension<Subject>,
    Query(upload): Query<Upload>,
    Extension(visitor): Extension<Visitor>,
    bytes: Bytes,
) -> Result<Redirect, Rejection> {
    let code = Code::read(upload.extension(), &bytes).map_err(|refusal| upload.refusal(refusal))?;
    class.replace_draft(visitor.owner()?, subject, code).await
}

/// The parts of the page that change.
pub async fn live<G: ClassGame>(
    State(class): ClassState,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    let (owner, language) = (visitor.owner()?, visitor.language);
    let card = class.card::<G>(&visitor).await?;
    let own = (class.store).read(move |database| bots::versions(database, owner, G::NAME));
    let (own, boards) = (own.await?, class.boards::<G>(&visitor).await?);
    let notes = class.notes(&visitor, G::KIND.into()).await?;
    Ok(workshop::live::<G>(card, &own, &boards, &notes, language))
}
