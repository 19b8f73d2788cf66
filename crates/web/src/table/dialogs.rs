//! The host's dialogs at a table: invitation, seats and settings.

use maud::{Markup, html};

use super::TableGame;
use super::qr::qr_code;
use super::seat_form::{name_field, occupant_options};
use super::seating::Pace;
use super::sight::Sight;
use podhradi_pages::art::{icon, pawn};
use podhradi_pages::page::upload_button;

impl<G: TableGame> Sight<'_, G> {
    pub fn invitation(&self) -> Markup {
        let language = self.language;
        html! {
            @if let Some(origin) = self.app.access.guest_origin() {
                @let link = origin + &self.address();
                div.invitation {
                    (qr_code(&link, &t!(language, "invite-code")))
                    div.stack {
                        p { (t!(language, "invite-how")) }
                        div.row {
                            input #guest-link readonly value=(link) aria-label=(t!(language, "invite-link"));
                            button type="button" data-copies="guest-link" data-done=(t!(language, "invite-copied"))
                                aria-label=(t!(language, "invite-copy")) title=(t!(language, "invite-copy")) { (icon("copy")) }
                        }
                        @if self.app.access.is_shared() {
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

    pub fn seats(&self) -> Markup {
        html! {
            @for (seat, place) in self.scene.places.iter().enumerate() {
                div.seat-row data-seat=(seat) {
                    (pawn(seat))
                    (name_field(seat, place.typed_name(), self.language))
                    select id={ "seat" (seat) } aria-label=(t!(self.language, "seat-who", number = seat + 1)) {
                        (occupant_options::<G>(self.app, Some(&place.occupant), self.language))
                    }
                }
            }
        }
    }

    pub fn settings(&self) -> Markup {
        let (language, seating) = (self.language, &self.snapshot.seating);
        html! {
            fieldset.segments {
                legend { (t!(language, "table-pace")) }
                @for (pace, name) in Pace::ALL {
                    label {
                        input id={ "pace-" (name) } type="radio" name="pace" value=(name) checked[pace == seating.pace];
                        span { (t!(language, "table-pace-name", pace = name)) }
                    }
                }
            }
            @if G::OFFERS_FORCED_MOVES {
                label.switch {
                    input #forced type="checkbox" checked[seating.plays_forced_moves];
                    (t!(language, "table-forced"))
                }
            }
        }
    }

    pub fn files(&self) -> Markup {
        let language = self.language;
        html! {
            a.button href={ (self.address()) "/save" } download { (icon("save")) span { (t!(language, "table-save")) } }
            (upload_button(&format!("/{}/load", G::NAME), &t!(language, "table-load")))
        }
    }
}
