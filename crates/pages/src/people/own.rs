//! Who is at this screen: a name to pick at the host's, and their own card on a member's.

use maud::{Markup, html};
use podhradi_model::{Person, Visitor, rarest_pawn};

use super::join::GUEST_GAMES;
use super::{name_and_pawn, shown_code, tabbed_page};
use crate::art::{icon, pawn};
use crate::page::dialog;
use crate::person::PersonExt;

pub fn picker(visitor: &Visitor, people: &[Person]) -> Markup {
    let language = visitor.language;
    tabbed_page(
        visitor,
        "/me",
        html! {
            section.card.stack {
                h2 { (t!(language, "people-who")) }
                p { (t!(language, "people-who-explained")) }
                form.name-picker method="post" action="/me" data-send {
                    @for person in people {
                        button name="person" value=(person.id.0) aria-pressed=(visitor.person.as_ref() == Some(person)) {
                            (pawn(person.pawn)) bdi { (person.title(language)) }
                        }
                    }
                    button.add-name type="button" data-opens="new-person" { (icon("plus")) (t!(language, "people-add")) }
                }
            }
            (dialog(language, "new-person", &t!(language, "people-add"), html! {
                form.stack method="post" action="/people" data-send data-reloads {
                    (name_and_pawn("", rarest_pawn(people), language))
                    button.primary { (icon("check")) (t!(language, "people-save")) }
                }
            }))
        },
    )
}

pub fn card(visitor: &Visitor, person: &Person, code: &str, had_guests: bool) -> Markup {
    let language = visitor.language;
    tabbed_page(
        visitor,
        "/me",
        html! {
            section.card.stack.own-card {
                h2.portrait { (pawn(person.pawn)) bdi { (person.name) } }
                p { (t!(language, "people-code-explained")) }
                details {
                    summary.button { (icon("eye")) (t!(language, "people-code-show")) }
                    p { (shown_code(code)) }
                }
                @if had_guests { a.button href=(GUEST_GAMES) { (t!(language, "join-guests")) } }
                form method="post" action="/me/leave" data-send data-confirm=(t!(language, "people-leave-confirm")) {
                    button.quiet { (icon("offline")) (t!(language, "people-leave")) }
                }
            }
        },
    )
}
