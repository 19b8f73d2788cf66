//! Setting up a game.

use axum::extract::State;
use axum::response::Redirect;
use axum::{Extension, Form};
use maud::Markup;
use podhradi_ludo::{Draft, Ludo, Preset, Setup};
use podhradi_model::table::Fields;
use podhradi_model::{Language, Refusal, Visitor};
use podhradi_pages::ludo::gallery::BOARDS;
use podhradi_pages::ludo::lobby::{SEATS, fields, links, room};

use crate::jobs::blocking;
use crate::rejection::Rejection;
use crate::table::Tables;
use crate::token::seed;

const DRAWS: usize = 200;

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
    let (head_starts, language) = (seating.head_starts(), visitor.language);
    // A long pasted file would hold up the moves of other tables.
    let setup = blocking(move || deal(&read(&fields, head_starts.len(), language)?, &head_starts))
        .await??;
    Ok(tables.start::<Ludo>(&visitor, setup, &seating).await?)
}

/// Each player has one of `head_starts`. Random rules are drawn until they have pieces enough.
fn deal(draft: &Draft, head_starts: &[u8]) -> Result<Setup, Refusal> {
    let mut most = 0;
    for _ in 0..if draft.depends_on_seed() { DRAWS } else { 1 } {
        let setup = draft.setup(seed(), head_starts.len())?;
        most = most.max(setup.rules().pieces().len() - 1);
        if let Ok(setup) = setup.with_head_start(head_starts) {
            return Ok(setup);
        }
    }
    Err(Refusal::bad_input("refused-pieces-home").detail(most))
}

/// Takes `rules` as the text of a rule file, or else `preset`, which may name a board of the gallery.
fn read(fields: &Fields, players: usize, language: Language) -> Result<Draft, Refusal> {
    let given = |name: &str| fields.get(name).filter(|text| !text.trim().is_empty());
    let draft = match (given("rules"), given("preset")) {
        (Some(text), _) => return Ok(Draft::from_toml(text.as_bytes())?),
        (None, Some(name)) => match BOARDS.iter().find(|board| board.0 == name) {
            Some((_, file)) => Draft::from_toml(file.as_bytes())?,
            None => Preset::named(name)
                .ok_or_else(|| Refusal::bad_input("ludo-no-preset").detail(name))?
                .into(),
        },
        (None, None) => Preset::Classic.into(),
    };
    // The user has seen no file, so a line of it would tell them nothing.
    let refusal =
        |_| Refusal::bad_input("seat-room").with("counts", room(&draft).counts(language).as_str());
    draft.setup(0, players).map_err(refusal)?;
    Ok(draft)
}
