//! The designer's handlers. Even drawing a large design is kept off the threads that carry moves.

use axum::body::Bytes;
use axum::extract::{Query, State};
use axum::response::{IntoResponse, Redirect};
use axum::{Extension, Json};
use maud::Markup;
use podhradi_arena::Cancel;
use podhradi_ludo::Setup;
use podhradi_model::design::{Design, DesignEdit, Fitting, Invented, Simulation};
use podhradi_model::limits::{FORECAST_LONGEST, FORECAST_USUAL, FORM_BYTES};
use podhradi_model::link::Linked;
use podhradi_model::{Refusal, Visitor};
use podhradi_pages::ludo::designer::{self, Update};
use podhradi_pages::refusal::RefusalExt;
use serde::Deserialize;

use crate::bots::Bots;
use crate::files::{self, Upload};
use crate::jobs::{JobQueue, blocking};
use crate::links::{Sender, faulty};
use crate::rejection::Rejection;
use crate::shell::runtime::{Instant, timeout};
use crate::store::{Store, designs};
use crate::token::short_seed;

#[derive(Deserialize)]
pub struct DesignQuery {
    design: Option<String>,
    /// A rule file, in place of a design.
    rules: Option<String>,
    edit: Option<DesignEdit>,
    /// The design that undo or redo has just left.
    from: Option<String>,
    /// The invention whose dialog is open.
    editing: Option<Invented>,
    #[serde(default)]
    player: String,
}

impl DesignQuery {
    fn fitting(&self) -> Result<Fitting, Refusal> {
        let design = match (&self.design, &self.rules) {
            (Some(text), _) => Design::from_json(text)?,
            (_, Some(file)) => Design::from_file(file.as_bytes(), short_seed())?,
            _ => Design::default(),
        };
        Ok(Fitting::new(design)?)
    }

    fn game(&self) -> Result<Setup, Refusal> {
        Ok(self.fitting()?.game?)
    }
}

/// With no design in the address, the visitor goes on with their latest.
pub async fn show(
    State(bots): State<Bots>,
    State(store): State<Store>,
    Extension(visitor): Extension<Visitor>,
    Query(asked): Query<DesignQuery>,
) -> Result<Markup, Rejection> {
    let owner = visitor.owner()?;
    let latest = match (&asked.design, &asked.rules) {
        (None, None) => (store.read(move |database| designs::list(database, owner, None, 1)))
            .await?
            .pop(),
        _ => None,
    };
    blocking(move || {
        let latest =
            latest.and_then(|kept| Fitting::new(Design::from_json(&kept.design).ok()?).ok());
        let fitting = latest.map_or_else(|| asked.fitting(), Ok)?;
        Ok(designer::page(&bots.names(), &visitor, &fitting))
    })
    .await?
}

async fn keep(
    store: &Store,
    visitor: &Visitor,
    design: String,
    edited_from: Option<String>,
) -> Result<(), Refusal> {
    let owner = visitor.owner()?;
    let keep = move |database: &_| designs::keep(database, owner, &design, edited_from.as_deref());
    store.write_within(visitor, &[designs::QUOTA], keep).await
}

pub async fn change(
    State(bots): State<Bots>,
    State(store): State<Store>,
    Extension(visitor): Extension<Visitor>,
    Json(asked): Json<DesignQuery>,
) -> Result<Json<Update>, Rejection> {
    let (viewer, language) = (visitor.clone(), visitor.language);
    let starts_anew = asked.edit.as_ref().is_some_and(DesignEdit::starts_anew);
    let edited = blocking(move || {
        let before = asked.fitting()?;
        let from = asked.from.unwrap_or_else(|| before.design.to_json());
        let subject = asked.edit.as_ref().and_then(DesignEdit::subject);
        let after = (asked.edit).map(|edit| Fitting::new(edit.apply(&before, short_seed())?));
        let (fitting, editing, refused) = match after.transpose() {
            Ok(after) => (after.unwrap_or(before), subject.or(asked.editing), None),
            Err(error) => (before, asked.editing, Some(error)),
        };
        Ok::<_, Refusal>((
            from,
            Update::new(&bots.names(), &fitting, editing, refused.as_ref(), &viewer),
        ))
    });
    let (from, mut update) = edited.await??;
    if update.design != from {
        // The edit holds even so, since the design lives in the page's address too.
        let kept = keep(
            &store,
            &visitor,
            update.design.clone(),
            (!starts_anew).then_some(from),
        )
        .await;
        let unkept = |refusal: Refusal| {
            t!(
                language,
                "designer-not-kept",
                cause = refusal.message(language)
            )
        };
        update.complaint = kept.err().map(unkept);
    }
    Ok(Json(update))
}

pub async fn open(
    State(store): State<Store>,
    Extension(visitor): Extension<Visitor>,
    Query(upload): Query<Upload>,
    bytes: Bytes,
) -> Result<Redirect, Rejection> {
    let design = blocking(move || Design::from_file(&bytes, short_seed()))
        .await?
        .map_err(|error| upload.refusal(error))?;
    // The file is its own copy, so with no room to keep it, it still opens.
    let _ = keep(&store, &visitor, design.to_json(), None).await;
    Ok(Redirect::to(&design.address()))
}

pub async fn link(Query(asked): Query<DesignQuery>, sender: Sender) -> Result<Markup, Rejection> {
    let board = move || {
        let Fitting { design, game, .. } = asked.fitting()?;
        let (name, file) = (design.name, game?.rules().to_toml());
        Ok(Linked::Board { name, file })
    };
    sender.offer(board).await
}

/// Returns the address of the design.
pub async fn open_link(
    store: &Store,
    visitor: &Visitor,
    name: &str,
    file: String,
) -> Result<String, Refusal> {
    if file.len() > FORM_BYTES {
        return Err(faulty(Refusal::too_large(FORM_BYTES)));
    }
    // With a fixed seed, even a random board is the same each time.
    let design = blocking(move || Design::from_file(file.as_bytes(), 0));
    let mut design = design.await?.map_err(faulty)?;
    design.name = Design::tidy_name(name);
    // As an edit of nothing, since a fresh start would give way to the next one. With no room, it still opens.
    let _ = keep(store, visitor, design.to_json(), Some(String::new())).await;
    Ok(design.address())
}

/// Stops a simulation when its request is dropped, as it is when the page moves on.
struct Interest(Cancel);

impl Drop for Interest {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

pub async fn simulate(
    State(jobs): State<JobQueue>,
    Extension(Visitor { language, .. }): Extension<Visitor>,
    Query(asked): Query<DesignQuery>,
) -> Result<Markup, Rejection> {
    let cancel = Cancel::new();
    let interest = Interest(cancel.clone());
    let mut charts = std::pin::pin!(jobs.run(move || {
        let simulation = Simulation::new(asked.game()?, &asked.player)?;
        let began = Instant::now();
        let simulation = simulation.run(&cancel, || began.elapsed() > FORECAST_USUAL);
        Ok(designer::forecast(&simulation, language))
    }));
    if let Some(finished) = timeout(FORECAST_LONGEST, &mut charts).await {
        return finished?;
    }
    drop(interest);
    charts.await?
}

pub async fn download(
    Extension(Visitor { language, .. }): Extension<Visitor>,
    Query(asked): Query<DesignQuery>,
) -> Result<impl IntoResponse, Rejection> {
    let rules = asked.game()?.rules().to_toml();
    Ok(files::download(&t!(language, "designer-file-name"), rules))
}

/// Leads to the form of a tournament in which the expert meets players who know only the plain game.
pub async fn tournament(Query(asked): Query<DesignQuery>) -> Result<Redirect, Rejection> {
    let setup = asked.game()?;
    let query = serde_urlencoded::to_string([
        ("game", "ludo"),
        ("rules", "own"),
        ("rule-file", &setup.rules().to_toml()),
        ("seats", &setup.players().to_string()),
        ("player-expert", "1"),
        ("player-finisher", &(setup.players() - 1).to_string()),
    ]);
    Ok(Redirect::to(&format!(
        "/tournament?{}",
        query.unwrap_or_default()
    )))
}
