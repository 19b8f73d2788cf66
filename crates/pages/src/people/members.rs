//! The host's page of the household.

use maud::{Markup, html};
use podhradi_model::{Language, Member, Visitor};

use super::{name_and_pawn, shown_code, tabbed_page};
use crate::art::icon;
use crate::person::PersonExt;

pub fn page(visitor: &Visitor, invitation: Markup, members: &[Member]) -> Markup {
    let content = html! {
        div.household data-follows="/people/live" { (live(invitation, members, visitor.language)) }
        script type="module" src="/assets/js/follow-page.js" {}
    };
    tabbed_page(visitor, "/people", content)
}

/// The parts that change.
pub fn live(invitation: Markup, members: &[Member], language: Language) -> Markup {
    html! {
        section #door .card.stack { h2 { (t!(language, "people-invitation")) } (invitation) }
        section #household .card.stack {
            h2 { (t!(language, "people-title")) }
            (list(members, language))
            a.button.quiet href="/games?everybody=true" { (t!(language, "games-everybodys")) }
        }
    }
}

/// Each is folded, so that a projector shows nobody's code.
fn list(members: &[Member], language: Language) -> Markup {
    html! {
        ul #members.members {
            @for member in members {
                li id={ "member-" (member.person.id.0) } {
                    details {
                        summary { (member.person.badge(language)) (icon("settings")) }
                        div.stack { (settings(member, language)) }
                    }
                }
            }
        }
    }
}

fn settings(Member { person, code }: &Member, language: Language) -> Markup {
    let address = format!("/people/{}", person.id.0);
    let action = |verb: &str, symbol: &str| {
        let question = t!(
            language,
            &format!("people-{verb}-confirm"),
            name = &person.name
        );
        html! {
            form method="post" action={ (address) "/" (verb) } data-send data-reloads data-confirm=(question) {
                button.quiet { (icon(symbol)) (t!(language, &format!("people-{verb}"))) }
            }
        }
    };
    html! {
        @match code {
            Some(code) => {
                p { span.aside { (t!(language, "people-code")) } br; (shown_code(code)) }
                div.row.wraps { (action("renew", "rematch")) (action("remove", "trash")) }
            }
            None => p.aside { (t!(language, "people-host-explained")) },
        }
        form.stack method="post" action={ (address) "/rename" } data-send data-reloads {
            (name_and_pawn(&person.name, person.pawn, language))
            button { (icon("check")) (t!(language, "people-save")) }
        }
    }
}
