//! The dialog that gives a link, and the page that opens one.

use maud::{Markup, html};
use podhradi_model::limits::LINK_BYTES;
use podhradi_model::link::Linked;
use podhradi_model::{Language, Visitor};

use crate::art::icon;
use crate::page::{self, Page};
use crate::qr::qr_code;

/// A longer link's code is too fine for a camera.
const QR_BYTES: usize = 900;
/// Some chats take no longer a message.
const CHAT_BYTES: usize = 2000;

/// Where a link leads.
#[derive(PartialEq, Eq)]
pub enum Destination {
    /// The site that made it.
    ThisSite,
    /// The site whose address the host gave.
    Site(String),
    /// This program, which others can reach.
    Members,
    /// This program, which nobody else can reach.
    ThisComputer,
}

/// What `send-link.js` fills. Its page needs the style `sharing`.
pub fn dialog(language: Language) -> Markup {
    let title = t!(language, "link-send");
    page::dialog(
        language,
        "link-dialog",
        &title,
        html! { div #link-offer .stack {} },
    )
}

pub fn offer(visitor: &Visitor, linked: &Linked, link: &str, destination: &Destination) -> Markup {
    let language = visitor.language;
    let holds = match linked {
        Linked::Maze { .. } => "link-holds-maze",
        Linked::Board { .. } => "link-holds-board",
        Linked::Game { .. } => "link-holds-game",
    };
    let (leads, site) = match destination {
        Destination::ThisSite => ("link-for-anybody", None),
        Destination::Site(site) => ("link-for-anybody", Some(site.as_str())),
        Destination::Members => ("link-for-members", None),
        Destination::ThisComputer => ("link-for-this-computer", None),
    };
    let is_local = *destination == Destination::ThisComputer;
    html! {
        div.invitation {
            @if !is_local && link.len() <= QR_BYTES { (qr_code(link, &t!(language, "link-code"))) }
            div.stack {
                p { (t!(language, holds)) " " (t!(language, leads)) }
                input #link readonly value=(link) aria-label=(t!(language, "link-name"));
                div.row.wraps {
                    button.primary type="button" data-copies="link" data-done=(t!(language, "invite-copied")) {
                        (icon("copy")) (t!(language, "link-copy"))
                    }
                    @if !is_local { button #share-link type="button" { (icon("share")) (t!(language, "link-share")) } }
                }
                @if link.len() > CHAT_BYTES { p.aside { (t!(language, "link-long")) } }
            }
        }
        @if visitor.is_host && visitor.can_share {
            details.no-phone {
                summary { (t!(language, if site.is_some() { "homework-change-site" } else { "link-use-site" })) }
                form #link-site .stack method="post" action="/class/homework/site" {
                    (site_fields(site, "link-site-how", language))
                }
            }
        }
    }
}

/// Asks the host where the site is published. `how` is the key of the explanation.
pub(crate) fn site_fields(site: Option<&str>, how: &str, language: Language) -> Markup {
    html! {
        label.field { (t!(language, "homework-site")) input name="site" required inputmode="url" autocomplete="off" placeholder="https://" value=[site]; }
        p.aside { (t!(language, how)) }
        p.form-error role="alert" {}
        button { (icon("share")) (t!(language, "homework-make-link")) }
    }
}

/// Its script posts the fragment to `action`. Back then leads to `back`.
pub fn opening(visitor: &Visitor, action: &str, back: &str) -> Markup {
    let language = visitor.language;
    let title = t!(language, "link-name");
    Page::new(visitor, &title).scripts(&["open-link"]).body(html! {
        section #opening .notice-page data-action=(action) data-back=(back) data-limit=(LINK_BYTES) {
            img src="/assets/art/scenes/logo.svg" alt="" width="96" height="96";
            h1 { (t!(language, "link-opening")) }
        }
        section #unopened .notice-page hidden {
            img src="/assets/art/scenes/lost.svg" alt="" width="320" height="240";
            h1 { (t!(language, "link-unopened")) }
            p role="alert" {}
            a.button.primary href="/" { (icon("home")) (t!(language, "shell-home")) }
        }
    })
}
