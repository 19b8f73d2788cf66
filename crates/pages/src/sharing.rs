//! How other devices get here. A page that shows this needs the style `sharing`.

use maud::{Markup, html};
use podhradi_model::Language;

use crate::art::icon;
use crate::qr::qr_code;

/// Whether other devices can reach the server, and where.
pub struct Sharing {
    /// Whether it is shared or behind a proxy.
    pub is_open: bool,
    /// Whether the host can end that. Behind a proxy they cannot.
    pub can_stop: bool,
    /// The likeliest first. There is none on a machine without a network.
    pub entrances: Vec<Entrance>,
}

pub struct Entrance {
    /// What a link starts with.
    pub origin: String,
    /// The system's name for the adapter.
    pub adapter: String,
}

/// The invitation to a game's page at `path`, with the buttons that start and stop sharing.
pub fn panel(sharing: &Sharing, path: &str, language: Language) -> Markup {
    html! {
        @if sharing.is_open {
            (links(sharing, path, |_| html! { p { (t!(language, "invite-how")) } }, language))
            @if sharing.can_stop {
                form method="post" action="/sharing/stop" data-send {
                    button.quiet { (icon("offline")) (t!(language, "invite-stop")) }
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

/// The link to `path` and its QR code, beside the `instructions` for that origin.
pub fn links(
    sharing: &Sharing,
    path: &str,
    instructions: impl Fn(&str) -> Markup,
    language: Language,
) -> Markup {
    let link = |entrance: &Entrance, id: &str| {
        let link = format!("{}{path}", entrance.origin);
        html! {
            div.invitation {
                (qr_code(&link, &t!(language, "invite-code")))
                div.stack {
                    (instructions(&entrance.origin))
                    div.row {
                        input id=(id) readonly value=(link) aria-label=(t!(language, "invite-link"));
                        button type="button" data-copies=(id) data-done=(t!(language, "invite-copied"))
                            aria-label=(t!(language, "invite-copy")) title=(t!(language, "invite-copy")) { (icon("copy")) }
                    }
                }
            }
        }
    };
    let Some((best, others)) = sharing.entrances.split_first() else {
        return html! {
            form.stack method="post" action="/sharing/start" data-send data-reloads {
                p.form-warning { (t!(language, "sharing-no-network")) }
                button { (icon("rematch")) (t!(language, "sharing-look-again")) }
            }
        };
    };
    html! {
        (link(best, "guest-link"))
        @if sharing.can_stop {
            details.no-phone {
                summary { (t!(language, "sharing-no-phone")) }
                ul {
                    @for advice in ["network", "firewall", "isolation"] {
                        li { (t!(language, &format!("sharing-advice-{advice}"))) }
                    }
                }
                @if !others.is_empty() { p { (t!(language, "sharing-others")) } }
                @for (index, other) in others.iter().enumerate() {
                    details {
                        summary { (other.origin) " " span.aside { (other.adapter) } }
                        (link(other, &format!("other-link-{index}")))
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(origins: &[&str]) -> String {
        let entrance = |origin: &&str| Entrance {
            origin: (*origin).to_owned(),
            adapter: "wlan0".to_owned(),
        };
        let entrances = origins.iter().map(entrance).collect();
        let sharing = Sharing {
            is_open: true,
            can_stop: true,
            entrances,
        };
        panel(&sharing, "/game", Language::English).into_string()
    }

    #[test]
    fn the_first_address_is_the_link_and_the_others_are_offered() {
        let page = shown(&["http://first.test", "http://second.test"]);
        assert!(page.contains(r#"id="guest-link" readonly value="http://first.test/game""#));
        assert!(page.contains("http://second.test/game") && page.contains("firewall"));
    }

    #[test]
    fn with_no_network_there_is_no_link_and_the_page_says_why() {
        let page = shown(&[]);
        assert!(page.contains("no network") && !page.contains("guest-link"));
    }
}
