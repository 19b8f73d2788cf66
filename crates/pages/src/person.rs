//! A person's name and pawn.

use maud::{Markup, html};
use podhradi_model::{Language, Person};

use crate::art::pawn;

pub trait PersonExt {
    fn title(&self, language: Language) -> String;
    /// Their pawn and name.
    fn badge(&self, language: Language) -> Markup;
}

impl PersonExt for Person {
    fn title(&self, language: Language) -> String {
        if self.name.is_empty() {
            t!(language, "people-host")
        } else {
            self.name.clone()
        }
    }

    fn badge(&self, language: Language) -> Markup {
        html! { span.person { (pawn(self.pawn)) bdi { (self.title(language)) } } }
    }
}
