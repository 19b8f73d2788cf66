//! The form at `/tournament`, the page of one run, and what can be done with it.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect};
use axum::{Extension, Form};
use maud::Markup;
use podhradi_arena::{Tournament, with_game};
use podhradi_game::{Game, Save, decode_text};
use podhradi_model::table::Fields;
use podhradi_model::tournament::{TournamentProgress, TournamentSettings, chosen_game};
use podhradi_model::{Language, Refusal, Refused, Visitor};
use podhradi_pages::tournament::{self, TournamentView, translate_label};
use serde_json::json;

use super::Tournaments;
use super::plan::TournamentPlan;
use crate::bots::Bots;
use crate::files::download;
use crate::jobs::{JobQueue, blocking, to_its_end};
use crate::rejection::Rejection;
use crate::store::tournaments::{self, StoredTournament};
use crate::table::Tables;
use crate::token::token;

/// One of the page's tournaments, as it stands now.
struct Opened {
    id: String,
    plan: TournamentPlan,
    progress: TournamentProgress,
}

impl Opened {
    fn new(stored: StoredTournament, latest: TournamentProgress) -> Option<Self> {
        let (id, plan, mut progress) = (
            stored.id,
            TournamentPlan::read(&stored.plan)?,
            stored.progress,
        );
        if !progress.is_over {
            progress.standings = latest.standings.or(progress.standings);
        }
        Some(Self { id, plan, progress })
    }

    fn view(&self, language: Language) -> TournamentView<'_> {
        let settings = TournamentSettings::new(self.plan.game, &self.plan.fields, &[]);
        TournamentView::new(&self.id, settings, self.progress.clone(), language)
    }
}

impl Tournaments {
    async fn find(&self, id: String) -> Result<Opened, Refusal> {
        let latest = self.latest(&id);
        let stored = (self.store).read(move |database| tournaments::find(database, &id));
        let opened = stored.await?.and_then(|stored| Opened::new(stored, latest));
        opened.ok_or_else(|| Refusal::new(Refused::NotFound, "tournament-gone"))
    }
}

/// The address may fill in any field, or name a run to copy them `from`.
pub async fn lobby(
    State(runs): State<Arc<Tournaments>>,
    State(bots): State<Bots>,
    Extension(visitor): Extension<Visitor>,
    Query(fields): Query<Fields>,
) -> Result<Markup, Rejection> {
    let stored = runs.store.read(tournaments::of_the_page).await?;
    let open = |stored: StoredTournament| {
        let latest = runs.latest(&stored.id);
        Opened::new(stored, latest)
    };
    let recent: Vec<_> = stored.into_iter().filter_map(open).collect();
    let earlier = recent
        .iter()
        .find(|run| fields.get("from") == Some(&run.id));
    let fields = earlier.map_or(&fields, |run| &run.plan.fields);
    let recent: Vec<_> = (recent.iter().map(|run| run.view(visitor.language))).collect();
    Ok(tournament::lobby(
        &visitor,
        TournamentSettings::new(chosen_game(fields)?, fields, &bots.names()),
        &recent,
    ))
}

pub async fn start(
    State(runs): State<Arc<Tournaments>>,
    State(bots): State<Bots>,
    Form(fields): Form<Fields>,
) -> Result<Redirect, Rejection> {
    let check = move || {
        let plan = TournamentPlan::new(fields, &bots)?;
        with_game!(plan.game, G => plan.tournament::<G>(&bots).map(|_| json!(plan).to_string()))
    };
    let (id, plan) = (token(), blocking(check).await??);
    let address = format!("/tournament/{id}");
    to_its_end(async move {
        let add = move |database: &_| Ok(tournaments::add(database, &id, &plan)?.then_some(id));
        let is_busy = Refusal::new(Refused::Conflict, "tournament-busy");
        runs.take_up(runs.store.write(add).await?.ok_or(is_busy)?);
        Ok(())
    })
    .await?;
    Ok(Redirect::to(&address))
}

/// A browser reads a chosen file only as UTF-8, and editors save in other encodings too.
pub async fn rule_file_text(bytes: Bytes) -> String {
    decode_text(&bytes).into_owned()
}

pub async fn page(
    State(runs): State<Arc<Tournaments>>,
    Path(id): Path<String>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    Ok(runs.find(id).await?.view(visitor.language).page(&visitor))
}

pub async fn live(
    State(runs): State<Arc<Tournaments>>,
    Path(id): Path<String>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    Ok(runs.find(id).await?.view(visitor.language).live())
}

pub async fn cancel(
    State(runs): State<Arc<Tournaments>>,
    Path(id): Path<String>,
) -> Result<StatusCode, Rejection> {
    let run = runs.find(id).await?;
    to_its_end(async move { Ok(runs.stop(&run.id).await?) }).await?;
    Ok(StatusCode::NO_CONTENT)
}

fn too_early() -> Refusal {
    Refusal::new(Refused::Conflict, "tournament-no-games")
}

pub async fn report(
    State(runs): State<Arc<Tournaments>>,
    Path(id): Path<String>,
    Extension(visitor): Extension<Visitor>,
) -> Result<impl IntoResponse, Rejection> {
    let run = runs.find(id).await?;
    let view = run.view(visitor.language);
    let results = view.results().ok_or_else(too_early)?;
    let name = format!(
        "{}-tournament-{}.html",
        results.game, results.standings.seed
    );
    Ok(download(&name, results.document()))
}

/// Plays one game of the run again, and stores it as a game of its own.
pub async fn watch(
    State(runs): State<Arc<Tournaments>>,
    State(tables): State<Tables>,
    State(jobs): State<JobQueue>,
    State(bots): State<Bots>,
    Path(id): Path<String>,
    Extension(visitor): Extension<Visitor>,
    Form(fields): Form<Fields>,
) -> Result<Redirect, Rejection> {
    let language = visitor.language;
    let run = runs.find(id).await?;
    let standings = run.progress.standings;
    let standings = standings.filter(|standings| standings.games > 0);
    let standings = standings.ok_or_else(too_early)?;
    let game = TournamentSettings::new(run.plan.game, &fields, &[]).game_to_watch(&standings)?;
    let page = with_game!(run.plan.game, G => {
        let tournament = jobs.run(move || run.plan.tournament::<G>(&bots)).await??;
        let save = replay(&jobs, tournament.as_in(&standings), game, language).await?;
        tables.open_save(&visitor, save).await?
    });
    Ok(Redirect::to(&page))
}

async fn replay<G: Game>(
    jobs: &JobQueue,
    tournament: Tournament<G>,
    game: u64,
    language: Language,
) -> Result<Save<G>, Refusal> {
    let save = jobs.run(move || tournament.replay(game)).await?;
    let mut save = save?;
    for player in &mut save.players {
        if let Some(name) = &player.computer {
            player.name = translate_label(G::NAME, name, &player.name, language);
        }
    }
    Ok(save)
}
