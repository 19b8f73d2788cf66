//! The host's invitation: a link, its QR code, and a short code for a projector.

use maud::{Markup, html};
use podhradi_model::limits::INVITATION_TIME;
use podhradi_model::{Invitation, Language};

use super::{action, shown_code, typed_address};
use crate::art::icon;
use crate::sharing::{self, Sharing};

/// `open` is `None` while the door is closed. The page needs the styles `people` and `sharing`.
pub fn invitation(
    sharing: &Sharing,
    open: Option<&Invitation>,
    next: &str,
    language: Language,
) -> Markup {
    let action = |address, symbol, label| action(address, None, symbol, &t!(language, label));
    html! {
        @match open.filter(|_| sharing.is_open) {
            Some(invitation) => {
                @let instructions = |origin: &str| html! {
                    p { (t!(language, "people-invite-how")) }
                    (typed_address(origin, next))
                    p { (shown_code(&invitation.code)) }
                };
                (sharing::links(sharing, &invitation.path(next), instructions, language))
                p.aside.lapse { (t!(language, "people-invite-lapses", hours = INVITATION_TIME.as_secs() / 3600)) }
                div.row.wraps {
                    (action("/people/close", "barred", "people-close"))
                    (action("/people/invite-anew", "rematch", "people-invite-anew"))
                    @if sharing.can_stop { (action("/sharing/stop", "offline", "invite-stop")) }
                }
            }
            None => {
                p { (t!(language, if sharing.is_open { "people-closed" } else { "people-invite-explained" })) }
                @if let Some(entrance) = sharing.entrances.first() { (typed_address(&entrance.origin, next)) }
                form method="post" action="/people/invite" data-send data-reloads {
                    button.primary.large { (icon("phone")) (t!(language, "people-invite")) }
                }
                @if sharing.can_stop { (action("/sharing/stop", "offline", "invite-stop")) }
            }
        }
    }
}
