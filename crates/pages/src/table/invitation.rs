//! How guests get to a table.

use maud::{Markup, html};

use super::qr::qr_code;
use super::{Sight, TableGame};
use crate::art::icon;

/// Whether other devices can reach the server, and where.
pub struct Sharing {
    /// What a guest's link starts with, unless the server is private.
    pub origin: Option<String>,
    /// Whether the host can end it. Behind a proxy they cannot.
    pub can_stop: bool,
}

impl<G: TableGame> Sight<'_, G> {
    pub fn invitation(&self, sharing: &Sharing) -> Markup {
        let language = self.language;
        html! {
            @if let Some(origin) = &sharing.origin {
                @let link = format!("{origin}{}", self.address());
                div.invitation {
                    (qr_code(&link, &t!(language, "invite-code")))
                    div.stack {
                        p { (t!(language, "invite-how")) }
                        div.row {
                            input #guest-link readonly value=(link) aria-label=(t!(language, "invite-link"));
                            button type="button" data-copies="guest-link" data-done=(t!(language, "invite-copied"))
                                aria-label=(t!(language, "invite-copy")) title=(t!(language, "invite-copy")) { (icon("copy")) }
                        }
                        @if sharing.can_stop {
                            form method="post" action="/sharing/stop" data-send {
                                button.quiet { (icon("offline")) (t!(language, "invite-stop")) }
                            }
                        }
                    }
                }
            } @else {
                form.stack method="post" action="/sharing/start" data-send {
                    p { (t!(language, "invite-explained")) }
                    button.primary { (icon("phone")) (t!(language, "invite-start")) }
                }
            }
        }
    }
}
