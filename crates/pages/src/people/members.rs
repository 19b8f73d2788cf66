//! The host's page of the household.

use maud::{Markup, html};
use podhradi_model::{Member, Visitor};

use super::{action, name_and_pawn, shown_code, tabbed_page};
use crate::art::icon;
use crate::person::PersonExt;

pub fn page(visitor: &Visitor, notice: Markup, invitation: Markup, members: &[Member]) -> Markup {
    let content = html! {
        (notice)
        div.household data-follows="/people/live" { (live(visitor, invitation, members)) }
        script type="module" src="/assets/js/follow-page.js" {}
    };
    tabbed_page(visitor, "/people", content)
}

/// The parts that change.
pub fn live(visitor: &Visitor, invitation: Markup, members: &[Member]) -> Markup {
    let (language, is_open) = (visitor.language, !visitor.is_in_archive());
    html! {
        section #door .card.stack hidden[!is_open || !visitor.can_share] { h2 { (t!(language, "people-invitation")) } (invitation) }
        section #household .card.stack {
            h2 { (t!(language, "people-title")) }
            @if is_open && visitor.can_share {
                div.row.wraps {
                    a.button href="/people/list" { (icon("copy")) (t!(language, "list-title")) }
                    @if members.len() > 1 { a.button href="/people/codes" { (icon("print")) (t!(language, "codes-link")) } }
                }
            }
            (list(visitor, members))
            a.button.quiet href="/games?everybody=true" { (t!(language, "games-everybodys")) }
            @if !visitor.has_groups && visitor.can_share { a.button.quiet href="/groups" { (t!(language, "groups-another")) } }
        }
    }
}

/// Each is folded, so that a projector shows nobody's code.
fn list(visitor: &Visitor, members: &[Member]) -> Markup {
    let language = visitor.language;
    html! {
        ul #members.members {
            @for member in members {
                li id={ "member-" (member.person.id.0) } {
                    details {
                        summary { (member.person.badge(language)) (icon("settings")) }
                        div.stack { (settings(visitor, member)) }
                    }
                }
            }
        }
    }
}

fn settings(visitor: &Visitor, Member { person, code }: &Member) -> Markup {
    let language = visitor.language;
    let address = format!("/people/{}", person.id.0);
    let action = |verb: &str, symbol: &str| {
        let question = t!(
            language,
            &format!("people-{verb}-confirm"),
            name = &person.name
        );
        let label = t!(language, &format!("people-{verb}"));
        action(&format!("{address}/{verb}"), Some(question), symbol, &label)
    };
    html! {
        @match code {
            Some(code) => {
                p hidden[!visitor.can_share] { span.aside { (t!(language, "people-code")) } br; (shown_code(code)) }
                div.row.wraps {
                    @if visitor.can_share { (action("renew", "rematch")) }
                    @if visitor.has_groups { a.button.quiet href={ (address) "/move" } { (icon("group")) (t!(language, "groups-move")) } }
                    (action("remove", "trash"))
                }
            }
            None => p.aside { (t!(language, "people-host-explained")) },
        }
        form.stack method="post" action={ (address) "/rename" } data-send data-reloads {
            (name_and_pawn(&person.name, person.pawn, language))
            button { (icon("check")) (t!(language, "people-save")) }
        }
    }
}
