//! The page of one run, and what can be done with it.

use axum::Extension;
use axum::Form;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect};
use maud::{Markup, html};
use podhradi_arena::Tournament;
use podhradi_game::{Game, Save};

use super::contest::{Contest, Settings};
use super::results::Results;
use super::runs::{Progress, Run};
use super::wording::translate_label;
use crate::app::{App, Shared};
use crate::files::download;
use crate::rejection::Rejection;
use crate::table;
use podhradi_pages::art::icon;
use podhradi_pages::language::Language;
use podhradi_pages::page::Page;
use podhradi_pages::refusal::{Refusal, Refused};
use podhradi_pages::table::{Fields, Seating};
use podhradi_pages::visitor::Visitor;

/// A run at one moment, for one reader.
struct Glimpse {
    game: &'static str,
    rules: String,
    progress: Progress,
    language: Language,
}

impl Glimpse {
    fn new(run: &Run, language: Language) -> Self {
        Self {
            game: run.settings(language).offer().game,
            rules: run.rules_title(language),
            progress: run.progress(language),
            language,
        }
    }

    fn results(&self) -> Option<Results<'_>> {
        Some(Results {
            game: self.game,
            rules: &self.rules,
            standings: self.progress.standings.as_ref()?,
            language: self.language,
        })
    }

    fn facts(&self) -> Markup {
        html! { div #facts { @if let Some(results) = self.results() { (results.facts()) } } }
    }

    fn body(&self) -> Markup {
        let (
            language,
            Progress {
                standings,
                error,
                is_over,
            },
        ) = (self.language, &self.progress);
        let counts = standings
            .as_ref()
            .map(|standings| (standings.games, standings.planned_games));
        let (played, planned) = counts.unwrap_or((0, 1));
        html! {
            div #standings .stack data-running[!is_over] {
                @if !is_over { progress value=(played) max=(planned) aria-label=(t!(language, "tournament-running")) {} }
                @if let Some(error) = error { p.form-error { (language.explain("tournament-error", error)) } }
                @match self.results() {
                    Some(results) => (results.cards()),
                    None => p.empty { (t!(language, "tournament-no-games")) },
                }
            }
        }
    }
}

pub async fn page(
    State(app): Shared,
    Path(id): Path<String>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    let (run, language) = (app.tournaments.find(&id)?, visitor.language);
    let (glimpse, address) = (Glimpse::new(&run, language), run.address());
    let title = t!(language, &format!("{}-name", glimpse.game));
    let page = Page::new(&visitor, &title).section("tournament");
    Ok(page.styles(&["tournament-results", "tournament-charts", "tournament"]).scripts(&["tournament"]).body(html! {
        div.tournament {
            header.run-head {
                div.run-title { h1 { (title) } (glimpse.facts()) }
                div.row.wraps {
                    form.while-running method="post" action={ (address) "/cancel" } data-send {
                        button.primary { (icon("close")) (t!(language, "tournament-cancel")) }
                    }
                    a #again .button.when-over href={ "/tournament?from=" (id) } { (icon("settings")) (t!(language, "tournament-again")) }
                    a.button href={ (address) "/report" } download { (icon("save")) (t!(language, "tournament-report")) }
                }
            }
            p #news .unseen role="status" {}
            (glimpse.body())
            form.card.watch method="post" action={ (address) "/watch" } data-send data-fragment="#replay" {
                h2 { (t!(language, "tournament-watch-title")) }
                div.row.wraps {
                    label.row { (t!(language, "tournament-game-number")) input name="number" type="number" min="1" value="1"; }
                    button.primary { (icon("eye")) (t!(language, "tournament-watch")) }
                    button name="pick" value="shortest" { (t!(language, "tournament-shortest")) }
                    button name="pick" value="longest" { (t!(language, "tournament-longest")) }
                }
                p.form-error role="alert" {}
            }
            p.aside.method { (t!(language, "tournament-method")) }
        }
    }))
}

/// The parts of the page that change.
pub async fn live(
    State(app): Shared,
    Path(id): Path<String>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    let glimpse = Glimpse::new(&*app.tournaments.find(&id)?, visitor.language);
    Ok(html! { (glimpse.facts()) (glimpse.body()) })
}

pub async fn cancel(State(app): Shared, Path(id): Path<String>) -> Result<StatusCode, Rejection> {
    app.tournaments.find(&id)?.cancel.cancel();
    Ok(StatusCode::NO_CONTENT)
}

fn too_early() -> Refusal {
    Refusal::new(Refused::Conflict, "tournament-no-games")
}

pub async fn report(
    State(app): Shared,
    Path(id): Path<String>,
    Extension(visitor): Extension<Visitor>,
) -> Result<impl IntoResponse, Rejection> {
    let glimpse = Glimpse::new(&*app.tournaments.find(&id)?, visitor.language);
    let results = glimpse.results().ok_or_else(too_early)?;
    let name = format!(
        "{}-tournament-{}.html",
        glimpse.game, results.standings.seed
    );
    Ok(download(&name, super::report::document(&results)))
}

/// Plays one game of the run again, and stores it as a game of its own.
pub async fn watch(
    State(app): Shared,
    Path(id): Path<String>,
    Extension(visitor): Extension<Visitor>,
    Form(fields): Form<Fields>,
) -> Result<Redirect, Rejection> {
    let (run, language) = (app.tournaments.find(&id)?, visitor.language);
    let standings = run.progress(language).standings;
    let standings = standings
        .filter(|standings| standings.games > 0)
        .ok_or_else(too_early)?;
    let settings = Settings {
        fields: &fields,
        language,
    };
    let game = match settings.text("pick") {
        "shortest" => standings.lengths.shortest.map(|shortest| shortest.game),
        "longest" => standings.lengths.longest.map(|longest| longest.game),
        _ => settings.number("number", "tournament-game-number", 1..=standings.games)?,
    };
    let game = game.unwrap_or(1);
    let page = match &run.contest {
        Contest::Ludo(tournament) => store(&app, tournament.clone(), game, language).await?,
        Contest::Labyrinth(tournament) => store(&app, tournament.clone(), game, language).await?,
    };
    Ok(Redirect::to(&page))
}

async fn store<G: Game>(
    app: &App,
    tournament: Tournament<G>,
    game: u64,
    language: Language,
) -> Result<String, Refusal> {
    let replayed = app.searches.run(move || tournament.replay(game)).await?;
    let Save {
        mut players,
        record,
        ..
    } = replayed
        .map_err(|error| Refusal::bad_input(language.explain("tournament-error", &error)))?;
    for player in &mut players {
        if let Some(name) = &player.computer {
            player.name = translate_label(G::NAME, name, &player.name, language);
        }
    }
    table::create(
        &app.store,
        record,
        &Seating::of_save::<G>(&app.bots.names(), &players),
    )
    .await
}
