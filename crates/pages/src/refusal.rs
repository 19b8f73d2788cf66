//! Why a request or a move was not carried out, in the visitor's language.

use maud::{Markup, html};

use crate::art::icon;
use crate::language::Language;
use crate::page::Page;
use crate::visitor::Visitor;

/// What sort of thing went wrong. The server gives each a status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refused {
    Malformed,
    BadInput,
    TooLarge,
    NotFound,
    Forbidden,
    /// It does not fit the present state of things.
    Conflict,
    TooMany,
    Unavailable,
    CannotStore,
    Internal,
}

#[derive(Clone, Debug)]
pub struct Refusal {
    pub kind: Refused,
    /// A message to translate, which gets `detail` as `$detail`. Without one, `detail` is all.
    key: Option<&'static str>,
    detail: String,
}

impl Refusal {
    pub fn new(kind: Refused, key: &'static str) -> Self {
        Self {
            kind,
            key: Some(key),
            detail: String::new(),
        }
    }

    /// Bad input, with a cause that is already translated.
    pub fn bad_input(cause: String) -> Self {
        Self {
            kind: Refused::BadInput,
            key: None,
            detail: cause,
        }
    }

    pub fn not_found() -> Self {
        Self::new(Refused::NotFound, "refused-not-found")
    }

    pub fn host_only() -> Self {
        Self::new(Refused::Forbidden, "refused-host-only")
    }

    pub fn detail(self, detail: impl ToString) -> Self {
        Self {
            detail: detail.to_string(),
            ..self
        }
    }

    pub fn message(&self, language: Language) -> String {
        match self.key {
            Some(key) => t!(language, key, detail = &self.detail),
            None => self.detail.clone(),
        }
    }

    pub fn page(&self, visitor: &Visitor) -> Markup {
        let language = visitor.language;
        let title = t!(language, "refused-title");
        Page::new(visitor, &title).body(html! {
            section.notice-page {
                img src="/assets/art/scenes/lost.svg" alt="" width="320" height="240";
                h1 { (title) }
                p { (self.message(language)) }
                @if visitor.is_host {
                    a.button.primary href="/" { (icon("home")) (t!(language, "shell-home")) }
                }
            }
        })
    }
}
