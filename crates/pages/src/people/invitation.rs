//! The host's invitation: a link, its QR code, and a short code for a projector.

use maud::{Markup, html};
use podhradi_model::{Invitation, Language};

use super::shown_code;
use crate::art::icon;
use crate::sharing::{self, Sharing};

/// `open` is `None` while the door is closed. The page needs the styles `people` and `sharing`.
pub fn invitation(
    sharing: &Sharing,
    open: Option<&Invitation>,
    next: &str,
    language: Language,
) -> Markup {
    let action = |address: &str, symbol: &str, label: &str| {
        html! {
            form method="post" action=(address) data-send data-reloads {
                button.quiet { (icon(symbol)) (t!(language, label)) }
            }
        }
    };
    html! {
        @match open.filter(|_| sharing.is_open) {
            Some(invitation) => {
                @let instructions = |origin: &str| html! {
                    p { (t!(language, "people-invite-how")) }
                    p.typed-address translate="no" { (origin.trim_start_matches("http://")) (next.trim_end_matches('/')) }
                    p { (shown_code(&invitation.code)) }
                };
                (sharing::links(sharing, &invitation.path(next), instructions, language))
                div.row.wraps {
                    (action("/people/close", "barred", "people-close"))
                    (action("/people/invite-anew", "rematch", "people-invite-anew"))
                    @if sharing.can_stop { (action("/sharing/stop", "offline", "invite-stop")) }
                }
            }
            None => {
                p { (t!(language, if sharing.is_open { "people-closed" } else { "people-invite-explained" })) }
                form method="post" action="/people/invite" data-send data-reloads {
                    button.primary.large { (icon("phone")) (t!(language, "people-invite")) }
                }
                @if sharing.can_stop { (action("/sharing/stop", "offline", "invite-stop")) }
            }
        }
    }
}
