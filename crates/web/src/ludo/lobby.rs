//! Setting up a game.

use axum::Extension;
use axum::Form;
use axum::extract::State;
use axum::response::Redirect;
use maud::{Markup, html};
use podhradi_game::Record;
use podhradi_ludo::{Draft, Ludo, Preset, RuleError};

use super::names::{Named, refuse_rules};
use crate::app::Shared;
use crate::rejection::Rejection;
use crate::table::{create, lobby};
use crate::token::seed;
use podhradi_pages::art::icon;
use podhradi_pages::ludo::lobby::sample_board;
use podhradi_pages::refusal::{Refusal, Refused};
use podhradi_pages::table::{Fields, SeatForm};
use podhradi_pages::visitor::Visitor;

const SEATS: SeatForm<Ludo> = SeatForm::new(6, &["hunter", "cautious", "finisher"]);

pub async fn page(State(app): Shared, Extension(visitor): Extension<Visitor>) -> Markup {
    let language = visitor.language;
    let fields = html! {
        fieldset.presets {
            legend { (t!(language, "shell-rules")) }
            @for &preset in Preset::ALL {
                label {
                    input type="radio" name="preset" value=(preset.name()) checked[preset == Preset::Classic];
                    span.sample aria-hidden="true" { (sample_board(preset)) }
                    strong { (preset.title(language)) }
                    span.aside { (preset.description(language)) }
                }
            }
        }
        details.own-rules {
            summary { (t!(language, "ludo-own-rules")) }
            textarea name="rules" rows="5" spellcheck="false" aria-label=(t!(language, "ludo-own-rules"))
                placeholder="track = 24\nsquares = { 5 = \"cesspit\" }" {}
        }
        (SEATS.fields(&visitor, &app.bots.names()))
    };
    let links = html! { a.button href="/ludo/designer" { (icon("pencil")) (t!(language, "ludo-to-designer")) } };
    lobby::<Ludo>(&app.store, &visitor, fields, links).await
}

/// Takes the seats, and `rules` as the text of a rule file or else `preset`.
pub async fn start(
    State(app): Shared,
    Extension(visitor): Extension<Visitor>,
    Form(fields): Form<Fields>,
) -> Result<Redirect, Rejection> {
    let seating = SEATS.read(&visitor, &app.bots.names(), &fields)?;
    let refusal = |error: RuleError| refuse_rules(&error, visitor.language);
    let given = |name: &str| fields.get(name).filter(|text| !text.trim().is_empty());
    let draft = match (given("rules"), given("preset")) {
        (Some(text), _) => Draft::from_toml(text.as_bytes()).map_err(refusal)?,
        (None, Some(name)) => Preset::named(name)
            .ok_or_else(|| Refusal::new(Refused::BadInput, "ludo-no-preset").detail(name))?
            .into(),
        (None, None) => Preset::Classic.into(),
    };
    // Drawing a wild board plays trial games on it.
    let players = seating.players();
    let setup = crate::searches::blocking(move || draft.setup(seed(), players)).await?;
    let record = Record::<Ludo>::new(setup.map_err(refusal)?, seed());
    Ok(Redirect::to(&create(&app.store, record, &seating).await?))
}
