//! The people of a household or a class, and their pages.

pub mod backups;
pub mod codes;
pub mod groups;
mod invitation;
pub mod join;
pub mod list;
pub mod members;
pub mod own;
pub mod scores;

use maud::{Markup, html};
use podhradi_model::limits::NAME_CHARS;
use podhradi_model::{Language, PAWNS, Visitor};

use crate::art::{icon, pawn};
use crate::page::{Page, action};

pub use invitation::invitation;

/// A code in capitals and in two halves, to be read from afar.
fn shown_code(code: &str) -> Markup {
    let code = code.to_ascii_uppercase();
    let (first, second) = code.split_at_checked(code.len() / 2).unwrap_or((&code, ""));
    html! { strong.secret-code translate="no" { (first) "-" (second) } }
}

/// As somebody types it, from a projector or from paper.
fn typed_address(origin: &str, path: &str) -> Markup {
    html! { p.typed-address translate="no" { (origin.trim_start_matches("http://")) wbr; (path.trim_end_matches('/')) } }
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

fn plain_page(visitor: &Visitor, title: &str, content: Markup) -> Markup {
    Page::new(visitor, title)
        .styles(&["people", "groups"])
        .body(html! {
            div.people-page { h1 { (title) } (content) }
        })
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
        ("/backup", "save", t!(language, "backup-title")),
    ];
    let title = tabs
        .iter()
        .find(|tab| tab.0 == address)
        .map_or("", |tab| &tab.2);
    Page::new(visitor, title).styles(&["people", "sharing"]).art(&["maze"]).body(html! {
        div.people-page {
            h1.unseen { (title) }
            nav.people-tabs aria-label=(t!(language, "people-title")) {
                @for (link, symbol, name) in tabs.iter().filter(|tab| visitor.is_host || !matches!(tab.0, "/people" | "/backup")) {
                    a href=(link) aria-current=[(*link == address).then_some("page")] { (icon(symbol)) (name) }
                }
            }
            (groups::archive_notice(visitor))
            (content)
        }
    })
}
