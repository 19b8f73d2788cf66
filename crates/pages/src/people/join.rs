//! Coming in: by a code, and for a newcomer with a name.

use maud::{Markup, html};
use podhradi_model::{Invitation, Language, Person, Visitor, leading_to};

use super::{name_and_pawn, shown_code};
use crate::art::{icon, pawn};
use crate::page::Page;

pub const GUEST_GAMES: &str = "/me/guest-games";

fn gate(visitor: &Visitor, title: &str, content: Markup) -> Markup {
    Page::new(visitor, title).styles(&["people"]).body(html! {
        section.card.gate {
            div.gate-picture {}
            div.stack { h1 { (title) } (content) }
        }
    })
}

fn own_device(language: Language) -> Markup {
    html! { label.switch { input type="checkbox" name="own_device"; (t!(language, "join-own-device")) } }
}

/// One field takes both the invitation's code and a personal one.
pub fn code_page(visitor: &Visitor, next: &str) -> Markup {
    let language = visitor.language;
    gate(
        visitor,
        &t!(language, "join-title"),
        html! {
            form.stack method="post" action=(leading_to("/join", next)) data-send {
                p { (t!(language, "join-code-explained")) }
                label.field {
                    (t!(language, "join-code"))
                    input.code-field name="code" required autofocus maxlength="24" autocomplete="off"
                        autocapitalize="characters" autocorrect="off" spellcheck="false";
                }
                (own_device(language))
                p.form-error role="alert" {}
                button.primary.large { (t!(language, "join-enter")) }
            }
            p.aside { (t!(language, "join-forgotten")) " " (t!(language, "join-host-hint")) }
            script type="module" src="/assets/js/people/join.js" {}
        },
    )
}

pub fn name_page(visitor: &Visitor, invitation: &Invitation, pawn: usize, next: &str) -> Markup {
    let language = visitor.language;
    gate(
        visitor,
        &t!(language, "join-title"),
        html! {
            form.stack method="post" action=(invitation.path(next)) data-send {
                (name_and_pawn("", pawn, language))
                (own_device(language))
                button.primary.large { (t!(language, "join-enter")) }
            }
            a.button.quiet href=(leading_to("/join", next)) { (t!(language, "join-returning")) }
        },
    )
}

/// Asks which of the browser's guests they were. Each has a name and a number of games.
pub fn guest_games_page(visitor: &Visitor, guests: &[(String, usize)], next: &str) -> Markup {
    let language = visitor.language;
    gate(
        visitor,
        &t!(language, "join-guests"),
        html! {
            p { (t!(language, "join-guests-explained")) }
            form.stack method="post" action=(leading_to(GUEST_GAMES, next)) {
                @for (name, games) in guests {
                    div.row.guest {
                        p {
                            strong { @if name.is_empty() { (t!(language, "join-guest-nameless")) } @else { bdi { (name) } } }
                            span.aside { (t!(language, "join-guest-games", count = *games)) }
                        }
                        button.primary name="name" value=(name) { (t!(language, "join-guest-claim")) }
                    }
                }
            }
            a.button href=(next) { (t!(language, "join-guest-other")) }
        },
    )
}

pub fn welcome_page(visitor: &Visitor, person: &Person, code: &str, next: &str) -> Markup {
    let language = visitor.language;
    gate(
        visitor,
        &t!(language, "join-welcome"),
        html! {
            p.portrait { (pawn(person.pawn)) bdi { (person.name) } }
            p { (t!(language, "people-code-explained")) }
            p { (shown_code(code)) }
            a.button.primary.large href=(next) autofocus { (icon("play")) (t!(language, "join-continue")) }
        },
    )
}
