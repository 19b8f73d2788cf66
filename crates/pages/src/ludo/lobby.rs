//! Setting up a game: the lobby's form, and what it asks for.

use std::sync::OnceLock;

use maud::{Markup, html};
use podhradi_ludo::{Draft, Ludo, Preset};
use podhradi_model::table::SeatForm;
use podhradi_model::{Language, Visitor};

use super::drawing::picture;
use super::gallery::BOARDS;
use super::geometry::Geometry;
use super::names::Named;
use crate::art::icon;
use crate::table::seat_fields;

pub const SEATS: SeatForm<Ludo> = SeatForm::new(6, &["level-2"; 3]);
/// Draws the board that stands for all wild ones.
const SAMPLE_SEED: u64 = 7;

pub(super) fn sample_board(draft: &Draft) -> Markup {
    let setup = draft.setup(SAMPLE_SEED, 4);
    html! { @if let Ok(setup) = setup { (picture(&setup, &Geometry::new(&setup), Markup::default())) } }
}

fn card(name: &str, draft: &Draft, key: &str, language: Language) -> Markup {
    html! {
        label {
            input type="radio" name="preset" value=(name) checked[name == Preset::Classic.name()];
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
        (seat_fields(&SEATS, visitor, bots))
    }
}

pub fn links(language: Language) -> Markup {
    html! { a.button href="/ludo/designer" { (icon("pencil")) (t!(language, "ludo-to-designer")) }
    a.button href="/ludo/boards" { (icon("puzzle")) (t!(language, "designer-boards")) } }
}
