//! The people of a household or a class, and their pages.

mod invitation;
pub mod join;
pub mod members;
pub mod own;
pub mod scores;

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

pub use invitation::{Invitation, invitation};

use crate::art::{icon, pawn};
use crate::language::Language;
use crate::limits::NAME_CHARS;
use crate::message::{Argument, Message};
use crate::page::Page;
use crate::visitor::Visitor;

/// How many pawns there are to choose from.
pub const PAWNS: usize = 6;

/// Never given out twice, even after its person is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PersonId(pub i64);

impl PersonId {
    /// Has whatever is made at the host's screen while no name is picked.
    pub const HOST: Self = Self(0);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: PersonId,
    /// Only the host's may be empty.
    pub name: String,
    pub pawn: usize,
}

impl Person {
    pub fn host() -> Self {
        Self {
            id: PersonId::HOST,
            name: String::new(),
            pawn: 0,
        }
    }

    pub fn title(&self, language: Language) -> String {
        if self.name.is_empty() {
            t!(language, "people-host")
        } else {
            self.name.clone()
        }
    }

    /// Their pawn and name.
    pub fn badge(&self, language: Language) -> Markup {
        html! { span.person { (pawn(self.pawn)) bdi { (self.title(language)) } } }
    }
}

impl From<&Person> for Argument {
    fn from(person: &Person) -> Self {
        match person.name.as_str() {
            "" => Message::new("people-host").into(),
            name => name.into(),
        }
    }
}

/// A code in capitals and in two halves, to be read from afar.
fn shown_code(code: &str) -> Markup {
    let code = code.to_ascii_uppercase();
    let (first, second) = code.split_at_checked(code.len() / 2).unwrap_or((&code, ""));
    html! { strong.secret-code translate="no" { (first) "-" (second) } }
}

fn name_and_pawn(name: &str, chosen: usize, language: Language) -> Markup {
    html! {
        label.field {
            (t!(language, "people-name"))
            input name="name" value=(name) required maxlength=(NAME_CHARS) autocomplete="off";
        }
        fieldset.segments.pawn-choice {
            legend { (t!(language, "people-pawn")) }
            @for index in 0..PAWNS {
                label {
                    input type="radio" name="pawn" value=(index) checked[index == chosen]
                        aria-label=(t!(language, "seat-colour", seat = index));
                    span { (pawn(index)) }
                }
            }
        }
        p.form-error role="alert" {}
    }
}

/// The first of the pawns that the fewest people have.
pub fn rarest_pawn(people: &[Person]) -> usize {
    let takers = |pawn: &usize| people.iter().filter(|it| it.pawn == *pawn).count();
    (0..PAWNS).min_by_key(takers).unwrap_or(0)
}

/// One of the pages that are a tab away from each other.
fn tabbed_page(visitor: &Visitor, address: &str, content: Markup) -> Markup {
    let language = visitor.language;
    let own = if visitor.is_host {
        "people-who"
    } else {
        "people-me"
    };
    let tabs = [
        ("/me", "person", t!(language, own)),
        ("/people", "phone", t!(language, "people-household")),
        ("/scores", "trophy", t!(language, "scores-title")),
    ];
    let title = tabs
        .iter()
        .find(|tab| tab.0 == address)
        .map_or("", |tab| &tab.2);
    Page::new(visitor, title).styles(&["people", "sharing"]).art(&["maze"]).body(html! {
        div.people-page {
            h1.unseen { (title) }
            nav.people-tabs aria-label=(t!(language, "people-title")) {
                @for (link, symbol, name) in tabs.iter().filter(|tab| visitor.is_host || tab.0 != "/people") {
                    a href=(link) aria-current=[(*link == address).then_some("page")] { (icon(symbol)) (name) }
                }
            }
            (content)
        }
    })
}
