//! A refusal in the visitor's language.

use maud::{Markup, html};
use podhradi_model::{Language, Refusal, Visitor};

use crate::art::icon;
use crate::language::LanguageExt;
use crate::page::Page;
use crate::people::join;

pub trait RefusalExt {
    fn message(&self, language: Language) -> String;
    fn page(&self, visitor: &Visitor) -> Markup;
}

impl RefusalExt for Refusal {
    fn message(&self, language: Language) -> String {
        language.translate(&self.reason)
    }

    fn page(&self, visitor: &Visitor) -> Markup {
        if let Some(path) = self.path_after_joining() {
            return join::code_page(visitor, path);
        }
        let language = visitor.language;
        let title = t!(language, "refused-title");
        Page::new(visitor, &title).body(html! {
            section.notice-page {
                img src="/assets/art/scenes/lost.svg" alt="" width="320" height="240";
                h1 { (title) }
                p { (self.message(language)) }
                @if visitor.person.is_some() {
                    a.button.primary href="/" { (icon("home")) (t!(language, "shell-home")) }
                } @else if matches!(&*self.reason.code, "refused-host-only" | "refused-door-closed") {
                    a.button href="/join" { (t!(language, "join-returning")) }
                }
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(stored: &str) -> [String; 2] {
        let refusal: Refusal = serde_json::from_str(stored).unwrap();
        Language::ALL.map(|language| refusal.message(language))
    }

    #[test]
    fn a_stored_refusal_is_worded_for_each_reader() {
        let refusal = Refusal::bad_number("class-games-a-pair", &(2..=2000));
        let [english, czech] = shown(&serde_json::to_string(&refusal).unwrap());
        assert!(english.ends_with("from 2 to 2,000."), "{english}");
        assert!(czech.contains("2\u{a0}000"), "{czech}");
    }

    #[test]
    fn a_refusal_that_was_stored_as_text_still_shows() {
        assert_eq!(shown(r#"["No.", "Ne."]"#), ["No.", "Ne."]);
    }
}
