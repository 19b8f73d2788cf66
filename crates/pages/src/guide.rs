//! The hand that leads a newcomer through a game's first minute. `guide.js` moves it.

use maud::{Markup, html};
use podhradi_model::Language;

use crate::art::icon;

/// The hand and the button that sends it away, for the top bar. The page needs `guide.css`.
pub fn guide(language: Language) -> Markup {
    let label = t!(language, "guide-skip");
    html! {
        button #guide-skip type="button" title=(label) hidden {
            img src="/assets/art/guide/hand.svg" alt="" width="24" height="24";
            (icon("close")) span.label { (label) }
        }
        div #guide-hand hidden { img src="/assets/art/guide/hand.svg" alt="" width="64" height="64"; }
    }
}

pub fn again_button(language: Language) -> Markup {
    html! {
        button #guide-again type="button" data-closes { (icon("hand")) (t!(language, "guide-again")) }
    }
}
