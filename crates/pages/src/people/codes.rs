//! A sheet to print and cut up, with a card for each member.

use maud::{Markup, html};
use podhradi_model::{Member, Visitor};

use super::{groups, shown_code, typed_address};
use crate::art::icon;
use crate::page::Page;
use crate::person::PersonExt;
use crate::qr::qr_code;
use crate::sharing::Sharing;

pub fn page(visitor: &Visitor, members: &[Member], sharing: &Sharing) -> Markup {
    let language = visitor.language;
    let title = t!(language, "codes-title");
    let origin = sharing.entrances.first().map(|entrance| &entrance.origin);
    let group = visitor.group.as_ref().filter(|_| visitor.has_groups);
    let cards: Vec<_> = members
        .iter()
        .filter_map(|member| Some((&member.person, member.code.as_ref()?)))
        .collect();
    Page::new(visitor, &title).styles(&["people", "sharing", "codes"]).scripts(&["people/codes"]).body(html! {
        div.people-page {
            header.row.wraps.sheet-head {
                div { h1 { (title) } p.aside { (t!(language, "codes-explained")) } }
                a.button.quiet href="/people" { (t!(language, "people-title")) }
                @if !cards.is_empty() { button #print .primary[origin.is_some()] type="button" { (icon("print")) (t!(language, "codes-print")) } }
            }
            (groups::archive_notice(visitor))
            @if cards.is_empty() { p.empty { (t!(language, "codes-nobody")) } } @else if origin.is_none() {
                form.card.row.wraps.sheet-head method="post" action="/sharing/start" data-send data-reloads {
                    div { (t!(language, if sharing.is_open { "sharing-no-network" } else { "codes-not-shared" })) }
                    button.primary { (icon("phone")) (t!(language, if sharing.is_open { "sharing-look-again" } else { "invite-start" })) }
                }
            }
            ul.code-cards { @for (person, code) in cards {
                li {
                    // After the #, the code stays out of a proxy's log.
                    @if let Some(origin) = origin { (qr_code(&format!("{origin}/join#{code}"), &t!(language, "invite-code"))) }
                    div {
                        h2 { (person.badge(language)) }
                        p.aside { "Podhradí" @if let Some(group) = group { " · " bdi { (groups::title(group, language)) } } }
                        @if let Some(origin) = origin { (typed_address(origin, "/")) }
                        p { (shown_code(code)) }
                        p.aside { (t!(language, "codes-keep")) }
                    }
                }
            } }
        }
    })
}
