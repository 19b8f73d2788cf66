//! Setting up a game.

use axum::extract::State;
use axum::response::Redirect;
use axum::{Extension, Form};
use maud::Markup;
use podhradi_ludo::{Draft, Ludo, Preset, Setup};
use podhradi_model::table::Fields;
use podhradi_model::{Refusal, Visitor};
use podhradi_pages::ludo::gallery::BOARDS;
use podhradi_pages::ludo::lobby::{SEATS, fields, links};

use crate::jobs::blocking;
use crate::rejection::Rejection;
use crate::table::Tables;
use crate::token::seed;

pub async fn page(State(tables): State<Tables>, Extension(visitor): Extension<Visitor>) -> Markup {
    let fields = fields(&visitor, &tables.bot_names());
    tables
        .lobby::<Ludo>(&visitor, fields, links(visitor.language))
        .await
}

pub async fn start(
    State(tables): State<Tables>,
    Extension(visitor): Extension<Visitor>,
    Form(fields): Form<Fields>,
) -> Result<Redirect, Rejection> {
    let seating = SEATS.read(&visitor, &tables.bot_names(), &fields)?;
    let players = seating.players();
    // A long pasted file would hold up the moves of other tables.
    let setup = blocking(move || read(&fields, players, seed())).await??;
    let most = setup.rules().pieces().len() - 1;
    let setup = (setup.with_head_start(&seating.head_starts()))
        .map_err(|_| Refusal::bad_input("refused-pieces-home").detail(most))?;
    Ok(tables.start::<Ludo>(&visitor, setup, &seating).await?)
}

/// Takes `rules` as the text of a rule file, or else `preset`, which may name a board of the gallery.
fn read(fields: &Fields, players: usize, seed: u64) -> Result<Setup, Refusal> {
    let given = |name: &str| fields.get(name).filter(|text| !text.trim().is_empty());
    let draft = match (given("rules"), given("preset")) {
        (Some(text), _) => Draft::from_toml(text.as_bytes()),
        (None, Some(name)) => match BOARDS.iter().find(|board| board.0 == name) {
            Some((_, file)) => Draft::from_toml(file.as_bytes()),
            None => Ok(Preset::named(name)
                .ok_or_else(|| Refusal::bad_input("ludo-no-preset").detail(name))?
                .into()),
        },
        (None, None) => Ok(Preset::Classic.into()),
    };
    Ok(draft?.setup(seed, players)?)
}
