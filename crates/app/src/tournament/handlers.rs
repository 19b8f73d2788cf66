//! The form at `/tournament`, the page of one run, and what can be done with it.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect};
use axum::{Extension, Form};
use maud::Markup;
use podhradi_arena::Tournament;
use podhradi_game::{Game, Save, decode_text};
use podhradi_pages::language::Language;
use podhradi_pages::refusal::{Refusal, Refused};
use podhradi_pages::table::Fields;
use podhradi_pages::tournament::{self, Settings, chosen_game, translate_label};
use podhradi_pages::visitor::Visitor;

use super::Runs;
use super::contest::Contest;
use crate::bots::Bots;
use crate::files::download;
use crate::rejection::Rejection;
use crate::searches::Searches;
use crate::table::Tables;

/// The address may fill in any field, or name a run to copy them `from`.
pub async fn lobby(
    State(runs): State<Arc<Runs>>,
    State(bots): State<Bots>,
    Extension(visitor): Extension<Visitor>,
    Query(fields): Query<Fields>,
) -> Result<Markup, Rejection> {
    let earlier = fields.get("from").and_then(|id| runs.find(id).ok());
    let fields = earlier.as_ref().map_or(&fields, |run| &run.plan.fields);
    let recent = runs.all();
    let recent: Vec<_> = (recent.iter().map(|run| run.glimpse(visitor.language))).collect();
    Ok(tournament::lobby(
        &visitor,
        Settings::new(chosen_game(fields)?, fields, &bots.names()),
        &recent,
    ))
}

pub async fn start(
    State(runs): State<Arc<Runs>>,
    State(searches): State<Searches>,
    Extension(Visitor { language, .. }): Extension<Visitor>,
    Form(fields): Form<Fields>,
) -> Result<Redirect, Rejection> {
    let run = searches.run(move || runs.start(fields)).await??;
    Ok(Redirect::to(&run.glimpse(language).address()))
}

/// A browser reads a chosen file only as UTF-8, and editors save in other encodings too.
pub async fn rule_file_text(bytes: Bytes) -> String {
    decode_text(&bytes).into_owned()
}

pub async fn page(
    State(runs): State<Arc<Runs>>,
    Path(id): Path<String>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    Ok(runs.find(&id)?.glimpse(visitor.language).page(&visitor))
}

pub async fn live(
    State(runs): State<Arc<Runs>>,
    Path(id): Path<String>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    Ok(runs.find(&id)?.glimpse(visitor.language).live())
}

pub async fn cancel(
    State(runs): State<Arc<Runs>>,
    Path(id): Path<String>,
) -> Result<StatusCode, Rejection> {
    runs.find(&id)?.cancel.cancel();
    Ok(StatusCode::NO_CONTENT)
}

fn too_early() -> Refusal {
    Refusal::new(Refused::Conflict, "tournament-no-games")
}

pub async fn report(
    State(runs): State<Arc<Runs>>,
    Path(id): Path<String>,
    Extension(visitor): Extension<Visitor>,
) -> Result<impl IntoResponse, Rejection> {
    let run = runs.find(&id)?;
    let glimpse = run.glimpse(visitor.language);
    let results = glimpse.results().ok_or_else(too_early)?;
    let name = format!(
        "{}-tournament-{}.html",
        results.game, results.standings.seed
    );
    Ok(download(&name, results.document()))
}

/// Plays one game of the run again, and stores it as a game of its own.
pub async fn watch(
    State(runs): State<Arc<Runs>>,
    State(tables): State<Tables>,
    State(searches): State<Searches>,
    State(bots): State<Bots>,
    Path(id): Path<String>,
    Extension(visitor): Extension<Visitor>,
    Form(fields): Form<Fields>,
) -> Result<Redirect, Rejection> {
    let language = visitor.language;
    let run = runs.find(&id)?;
    let standings = run.progress().standings;
    let standings = standings.filter(|standings| standings.games > 0);
    let standings = standings.ok_or_else(too_early)?;
    let game = Settings::new(run.plan.game, &fields, &[]).game_to_watch(&standings)?;
    let contest = searches.run(move || run.plan.contest(&bots)).await??;
    let page = match contest {
        Contest::Ludo(tournament) => {
            let save = replay(&searches, tournament.as_in(&standings), game, language).await?;
            tables.open_save(&visitor, save).await?
        }
        Contest::Labyrinth(tournament) => {
            let save = replay(&searches, tournament.as_in(&standings), game, language).await?;
            tables.open_save(&visitor, save).await?
        }
    };
    Ok(Redirect::to(&page))
}

async fn replay<G: Game>(
    searches: &Searches,
    tournament: Tournament<G>,
    game: u64,
    language: Language,
) -> Result<Save<G>, Refusal> {
    let save = searches.run(move || tournament.replay(game)).await?;
    let mut save = save?;
    for player in &mut save.players {
        if let Some(name) = &player.computer {
            player.name = translate_label(G::NAME, name, &player.name, language);
        }
    }
    Ok(save)
}
