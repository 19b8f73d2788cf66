//! The designer, where a board and its rules are invented and tried out at once.
//!
//! The server keeps nothing: each request brings the design, which lives in the page's address.

mod design;
mod edit;
mod fitting;
mod forecast;
mod page;
mod sectors;
mod settings;
mod simulation;
#[cfg(test)]
mod tests;
mod workbench;

use axum::Extension;
use maud::Markup;
use std::time::{Duration, Instant};

use crate::searches::blocking;
use axum::Json;
use axum::body::Bytes;
use axum::extract::{Query, State};
use axum::response::{IntoResponse, Redirect};
use axum::routing::{get, post};
use podhradi_game::Game;
use podhradi_ludo::{Ludo, Preset, RuleError, Setup};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use tokio::sync::oneshot;

use super::names::{explain_rules, refuse_rules};
use crate::app::{Router, Shared};
use crate::files::{self, Upload};
use crate::rejection::Rejection;
use crate::token::short_seed;
use design::{Design, USUAL_PLAYERS};
use edit::Edit;
use fitting::Fitting;
use podhradi_pages::language::Language;
use podhradi_pages::refusal::{Refusal, Refused};
use podhradi_pages::visitor::Visitor;
use simulation::Simulation;

/// After this long a simulation starts no further game.
const PATIENCE: Duration = Duration::from_millis(600);
/// Who can play the simulated games, the usual one first. The champion thinks too long.
const SIMULATED_PLAYERS: [&str; 5] = ["leader", "hunter", "cautious", "random", "expert"];

pub fn routes() -> Router {
    Router::new()
        .route("/ludo/designer", get(show))
        .route("/ludo/designer/edit", post(change))
        .route("/ludo/designer/open", post(open))
        .route("/ludo/designer/forecast", get(simulate))
        .route("/ludo/designer/rules.toml", get(download))
        .route("/ludo/designer/tournament", get(tournament))
}

#[derive(Deserialize)]
struct Asked {
    design: Option<String>,
    edit: Option<Edit>,
    player: Option<String>,
}

impl Asked {
    fn fitting(&self, language: Language) -> Result<Fitting, Refusal> {
        let design = match &self.design {
            Some(text) => Design::from_json(text, language)?,
            None => Design::of(&Preset::Classic.rules(0, USUAL_PLAYERS), USUAL_PLAYERS),
        };
        Fitting::new(design).map_err(|error| refuse_rules(&error, language))
    }

    fn game(&self, language: Language) -> Result<Setup, Refusal> {
        (self.fitting(language)?.game).map_err(|error| refuse_rules(&error, language))
    }
}

/// An error without the name of its key, for a place beside that key's control.
fn cause(error: &RuleError, language: Language) -> String {
    language.explain("ludo-fault", error)
}

async fn show(
    State(app): Shared,
    Extension(visitor): Extension<Visitor>,
    Query(asked): Query<Asked>,
) -> Result<Markup, Rejection> {
    let fitting = asked.fitting(visitor.language)?;
    Ok(page::page(&app, &visitor, &fitting))
}

async fn change(
    State(app): Shared,
    Extension(visitor): Extension<Visitor>,
    Json(asked): Json<Asked>,
) -> Result<Json<Value>, Rejection> {
    let language = visitor.language;
    let before = asked.fitting(language)?;
    // A random draw plays trial games.
    let edited = blocking(move || {
        let after = (asked.edit).map(|edit| edit.apply(&before).and_then(Fitting::new));
        match after.transpose() {
            Ok(after) => (after.unwrap_or(before), None),
            Err(error) => (before, Some(error)),
        }
    });
    let (fitting, refused) = edited.await?;
    let regions: Map<_, _> = page::regions(&app, &fitting, refused.as_ref(), &visitor)
        .into_iter()
        .map(|(id, markup)| (id.to_owned(), markup.into_string().into()))
        .collect();
    // A refusal that concerns a key stands below that key's control.
    let complaint = refused.filter(|error| error.key().is_none());
    Ok(Json(json!({
        "design": fitting.design.to_json(),
        "regions": regions,
        "complaint": complaint.map(|error| cause(&error, language)),
    })))
}

async fn open(
    Extension(Visitor { language, .. }): Extension<Visitor>,
    Query(upload): Query<Upload>,
    bytes: Bytes,
) -> Result<Redirect, Rejection> {
    let design = blocking(move || Design::from_file(&bytes, short_seed()))
        .await?
        .map_err(|error| upload.refusal(&explain_rules(&error, language)))?;
    let design = files::percent_encoded(&design.to_json());
    Ok(Redirect::to(&format!("/ludo/designer?design={design}")))
}

async fn simulate(
    State(app): Shared,
    Extension(Visitor { language, .. }): Extension<Visitor>,
    Query(asked): Query<Asked>,
) -> Result<Markup, Rejection> {
    let setup = asked.game(language)?;
    let name = asked.player.as_deref().unwrap_or(SIMULATED_PLAYERS[0]);
    let mut player = (Ludo::built_in(name).filter(|_| SIMULATED_PLAYERS.contains(&name)))
        .ok_or_else(|| Refusal::new(Refused::BadInput, "refused-player").detail(name))?;
    // The receiver is dropped with this request when the page moves on to a newer design.
    let (interest, _receiver) = oneshot::channel::<()>();
    let charts = app.searches.run(move || {
        let began = Instant::now();
        let is_enough = || interest.is_closed() || began.elapsed() > PATIENCE;
        let simulation = Simulation::run(&setup, &mut *player, is_enough);
        forecast::forecast(&simulation, &setup, language)
    });
    Ok(charts.await?)
}

async fn download(
    Extension(Visitor { language, .. }): Extension<Visitor>,
    Query(asked): Query<Asked>,
) -> Result<impl IntoResponse, Rejection> {
    let rules = asked.game(language)?.rules().to_toml();
    Ok(files::download(&t!(language, "designer-file-name"), rules))
}

/// Leads to the form of a tournament in which the expert meets players who know only the plain game.
async fn tournament(
    Extension(Visitor { language, .. }): Extension<Visitor>,
    Query(asked): Query<Asked>,
) -> Result<Redirect, Rejection> {
    let setup = asked.game(language)?;
    let rules = files::percent_encoded(&setup.rules().to_toml());
    let seats = setup.players();
    Ok(Redirect::to(&format!(
        "/tournament?game=ludo&rules=own&rule-file={rules}&seats={seats}&player-expert=1&player-finisher={}",
        seats - 1
    )))
}
