//! The names and faces of the five levels, and the choice among them.

use maud::{Markup, html};
use podhradi_model::Language;
use podhradi_model::table::{Level, Promotion};

use crate::art::picture;

/// A row of faces. `seat-form.js` puts the chosen one in the computers' seats.
pub(super) fn level_picker(promotion: Option<Promotion>, language: Language) -> Markup {
    html! {
        fieldset.opponents {
            legend { (t!(language, "level-pick")) }
            @for level in Level::ALL {
                label {
                    input type="radio" name="level" value={ "computer:" (level.player()) } checked[level == Level::USUAL];
                    span.suggested[promotion.is_some_and(|promotion| promotion.next == level)] {
                        (level_face(level))
                        (level_title(level, language))
                        span.pips role="img" aria-label=(t!(language, "level-strength", level = level.0)) {
                            @for other in Level::ALL { i.lit[other <= level] {} }
                        }
                    }
                }
            }
        }
        @if let Some(promotion) = promotion { p.promotion { (promotion_words(promotion, language)) } }
    }
}

pub(super) fn promotion_words(promotion: Promotion, language: Language) -> String {
    t!(
        language,
        "level-promotion",
        wins = promotion.wins,
        beaten = promotion.beaten.0,
        next = promotion.next.0
    )
}

pub(super) fn level_title(level: Level, language: Language) -> String {
    t!(language, &level.player())
}

pub(super) fn level_face(level: Level) -> Markup {
    picture(&format!("levels-{}", level.0))
}
