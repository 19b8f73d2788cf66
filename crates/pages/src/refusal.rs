//! Why a request or a move was not carried out, in the visitor's language.

use maud::{Markup, html};
use podhradi_arena::{ScriptError, UnknownGame};

use crate::art::icon;
use crate::language::Language;
use crate::page::Page;
use crate::people::join;
use crate::visitor::Visitor;

const MEMBERS_ONLY: &str = "refused-members-only";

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
    /// Why a bot cannot run here. It stands in place of the message.
    script: Option<Box<ScriptError>>,
}

impl From<ScriptError> for Refusal {
    fn from(error: ScriptError) -> Self {
        Self {
            script: Some(Box::new(error)),
            ..Self::bad_input(String::new())
        }
    }
}

impl From<UnknownGame> for Refusal {
    fn from(UnknownGame(name): UnknownGame) -> Self {
        Self::new(Refused::BadInput, "refused-unknown-game").detail(name)
    }
}

impl Refusal {
    pub fn new(kind: Refused, key: &'static str) -> Self {
        Self {
            kind,
            key: Some(key),
            detail: String::new(),
            script: None,
        }
    }

    /// Bad input, with a cause that is already translated.
    pub fn bad_input(cause: String) -> Self {
        Self {
            kind: Refused::BadInput,
            key: None,
            detail: cause,
            script: None,
        }
    }

    pub fn not_found() -> Self {
        Self::new(Refused::NotFound, "refused-not-found")
    }

    pub fn host_only() -> Self {
        Self::new(Refused::Forbidden, "refused-host-only")
    }

    /// As a page, it asks for a code and then leads to `path`.
    pub fn members_only(path: &str) -> Self {
        Self::new(Refused::Forbidden, MEMBERS_ONLY).detail(path)
    }

    pub fn too_large(most_bytes: usize) -> Self {
        if most_bytes.is_multiple_of(1 << 20) {
            Self::new(Refused::TooLarge, "refused-too-large").detail(most_bytes >> 20)
        } else {
            Self::new(Refused::TooLarge, "refused-too-large-kib").detail(most_bytes >> 10)
        }
    }

    pub fn detail(self, detail: impl ToString) -> Self {
        Self {
            detail: detail.to_string(),
            ..self
        }
    }

    pub fn message(&self, language: Language) -> String {
        match (&self.script, self.key) {
            (Some(error), _) => language.explain("tournament-script", &**error),
            (None, Some(key)) => t!(language, key, detail = &self.detail),
            (None, None) => self.detail.clone(),
        }
    }

    pub fn page(&self, visitor: &Visitor) -> Markup {
        if self.key == Some(MEMBERS_ONLY) {
            return join::code_page(visitor, &self.detail);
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
                } @else if matches!(self.key, Some("refused-host-only" | "refused-door-closed")) {
                    a.button href="/join" { (t!(language, "join-returning")) }
                }
            }
        })
    }
}
