//! The switch of a page that makes sounds.

use maud::{Markup, html};
use podhradi_model::Language;

use crate::art::icon;

/// For the top bar. `sound.js` shows its state, and remembers it.
pub fn mute_button(language: Language) -> Markup {
    let name = t!(language, "shell-mute");
    html! {
        button.quiet type="button" data-mute aria-pressed="false" aria-label=(name) title=(name) {
            (icon("sound")) (icon("muted"))
        }
    }
}
