//! Setting up a game: the lobby's form, and what it asks for.

use std::sync::OnceLock;

use maud::{Markup, html};
use podhradi_ludo::{Draft, Ludo, Preset, Rules};
use podhradi_model::table::SeatForm;
use podhradi_model::{Language, Visitor};

use super::drawing::picture;
use super::gallery::BOARDS;
use super::geometry::Geometry;
use super::names::Named;
use crate::art::icon;
use crate::table::{Room, seat_fields};

pub const SEATS: SeatForm<Ludo> = SeatForm::new(6, &["level-2"; 3]);
/// In pieces, where the rules have more.
const MOST_HEAD_START: usize = 3;
/// Draws the board that stands for all wild ones.
const SAMPLE_SEED: u64 = 7;

pub(super) fn sample_board(draft: &Draft) -> Markup {
    let setup = draft.setup(SAMPLE_SEED, 4);
    html! { @if let Ok(setup) = setup { (picture(&setup, &Geometry::new(&setup), Markup::default())) } }
}

/// Every player keeps a piece to play with.
pub(super) fn most_head_start(rules: &Rules) -> usize {
    MOST_HEAD_START.min(rules.pieces().len() - 1)
}

/// Rules that come from a seed are drawn to suit the head starts.
pub fn room(draft: &Draft) -> Room {
    Room::new(&SEATS, |players| {
        match draft.setup(SAMPLE_SEED, players).ok()? {
            _ if draft.depends_on_seed() => Some(MOST_HEAD_START),
            setup => Some(most_head_start(setup.rules())),
        }
    })
}

fn card(name: &str, draft: &Draft, key: &str, language: Language) -> Markup {
    let room = room(draft);
    html! {
        label {
            input type="radio" name="preset" value=(name) checked[name == Preset::Classic.name()]
                data-room=(room.json()) data-room-note=[room.note(language)];
            span.preset {
                span.sample aria-hidden="true" { (sample_board(draft)) }
                strong { (t!(language, &format!("{key}-title"))) }
            }
            span.aside { (t!(language, key)) }
        }
    }
}

/// The presets, and below them the gallery and a rule file, both folded away.
fn boards(language: Language) -> Markup {
    html! {
        fieldset.presets {
            legend { (t!(language, "shell-rules")) }
            @for &preset in Preset::ALL { (card(preset.name(), &preset.into(), &preset.key(), language)) }
        }
        div.other-rules {
            details.more-boards {
                summary { (t!(language, "ludo-gallery")) }
                div.presets {
                    @for (name, file) in BOARDS {
                        @if let Ok(draft) = Draft::from_toml(file.as_bytes()) { (card(name, &draft, &format!("ludo-gallery-{name}"), language)) }
                    }
                }
            }
            details.own-rules {
                summary { (t!(language, "ludo-own-rules")) }
                textarea name="rules" rows="5" spellcheck="false" aria-label=(t!(language, "ludo-own-rules"))
                    placeholder="track = 24\nsquares = { 5 = \"cesspit\" }" {}
            }
        }
    }
}

pub fn fields(visitor: &Visitor, bots: &[&str]) -> Markup {
    // Fifteen boards are worth drawing only once.
    static DRAWN: [OnceLock<Markup>; 2] = [const { OnceLock::new() }; 2];
    let language = visitor.language;
    html! {
        (DRAWN[language as usize].get_or_init(|| boards(language)))
        script type="module" src="/assets/js/ludo-lobby.js" {}
        (seat_fields(&SEATS, MOST_HEAD_START, visitor, bots))
    }
}

pub fn links(language: Language) -> Markup {
    html! { a.button href="/ludo/designer" { (icon("pencil")) (t!(language, "ludo-to-designer")) }
    a.button href="/ludo/boards" { (icon("puzzle")) (t!(language, "designer-boards")) } }
}
