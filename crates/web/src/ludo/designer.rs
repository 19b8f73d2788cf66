//! The designer's handlers. Even drawing a large design is kept off the threads that carry moves.

use std::time::Instant;

use axum::body::Bytes;
use axum::extract::{Query, State};
use axum::response::{IntoResponse, Redirect};
use axum::{Extension, Json};
use maud::Markup;
use podhradi_arena::Cancel;
use podhradi_ludo::Setup;
use podhradi_pages::language::Language;
use podhradi_pages::limits::{FORECAST_LONGEST, FORECAST_USUAL};
use podhradi_pages::ludo::designer::{self, Design, Edit, Fitting, Simulation, Update};
use podhradi_pages::ludo::names::{explain_rules, refuse_rules};
use podhradi_pages::refusal::Refusal;
use podhradi_pages::visitor::Visitor;
use serde::Deserialize;

use crate::bots::Bots;
use crate::files::{self, Upload};
use crate::rejection::Rejection;
use crate::searches::{Searches, blocking};
use crate::token::short_seed;

#[derive(Deserialize)]
pub struct Asked {
    design: Option<String>,
    edit: Option<Edit>,
    #[serde(default)]
    player: String,
}

impl Asked {
    fn fitting(&self, language: Language) -> Result<Fitting, Refusal> {
        let design = match &self.design {
            Some(text) => Design::from_json(text, language)?,
            None => Design::default(),
        };
        Fitting::new(design).map_err(|error| refuse_rules(&error, language))
    }

    fn game(&self, language: Language) -> Result<Setup, Refusal> {
        (self.fitting(language)?.game).map_err(|error| refuse_rules(&error, language))
    }
}

pub async fn show(
    State(bots): State<Bots>,
    Extension(visitor): Extension<Visitor>,
    Query(asked): Query<Asked>,
) -> Result<Markup, Rejection> {
    blocking(move || {
        let fitting = asked.fitting(visitor.language)?;
        Ok(designer::page(&bots.names(), &visitor, &fitting))
    })
    .await?
}

pub async fn change(
    State(bots): State<Bots>,
    Extension(visitor): Extension<Visitor>,
    Json(asked): Json<Asked>,
) -> Result<Json<Update>, Rejection> {
    blocking(move || {
        let before = asked.fitting(visitor.language)?;
        let after = (asked.edit).map(|edit| Fitting::new(edit.apply(&before, short_seed())?));
        let (fitting, refused) = match after.transpose() {
            Ok(after) => (after.unwrap_or(before), None),
            Err(error) => (before, Some(error)),
        };
        Ok(Json(Update::new(
            &bots.names(),
            &fitting,
            refused.as_ref(),
            &visitor,
        )))
    })
    .await?
}

pub async fn open(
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

/// Stops a simulation when its request is dropped, as it is when the page moves on.
struct Interest(Cancel);

impl Drop for Interest {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

pub async fn simulate(
    State(searches): State<Searches>,
    Extension(Visitor { language, .. }): Extension<Visitor>,
    Query(asked): Query<Asked>,
) -> Result<Markup, Rejection> {
    let cancel = Cancel::new();
    let interest = Interest(cancel.clone());
    let mut charts = std::pin::pin!(searches.run(move || {
        let simulation = Simulation::new(asked.game(language)?, &asked.player)?;
        let began = Instant::now();
        let simulation = simulation.run(&cancel, || began.elapsed() > FORECAST_USUAL);
        Ok(designer::forecast(&simulation, language))
    }));
    if let Ok(finished) = tokio::time::timeout(FORECAST_LONGEST, &mut charts).await {
        return finished?;
    }
    drop(interest);
    charts.await?
}

pub async fn download(
    Extension(Visitor { language, .. }): Extension<Visitor>,
    Query(asked): Query<Asked>,
) -> Result<impl IntoResponse, Rejection> {
    let rules = asked.game(language)?.rules().to_toml();
    Ok(files::download(&t!(language, "designer-file-name"), rules))
}

/// Leads to the form of a tournament in which the expert meets players who know only the plain game.
pub async fn tournament(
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
