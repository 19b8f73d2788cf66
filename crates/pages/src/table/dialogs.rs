//! The host's dialogs at a table: seats and settings.

use maud::{Markup, html};
use podhradi_model::table::Pace;

use super::TableGame;
use super::seat_form::{name_field, occupant_options};
use super::view::TableView;
use crate::art::{icon, pawn};
use crate::page::upload_button;
use crate::sharing::{self, Sharing};

impl<G: TableGame> TableView<'_, G> {
    pub fn invitation(&self, sharing: &Sharing) -> Markup {
        let (address, language) = (self.address(), self.language);
        if self.visitor.is_host {
            sharing::panel(sharing, &address, language)
        } else {
            sharing::links(
                sharing,
                &address,
                |_| html! { p { (t!(language, "invite-how")) } },
                language,
            )
        }
    }

    pub(super) fn seats(&self) -> Markup {
        html! {
            @for (seat, place) in self.scene.places.iter().enumerate() {
                div.seat-row data-seat=(seat) {
                    (pawn(seat))
                    (name_field(seat, place.colour(seat), &place.name, self.language))
                    select id={ "seat" (seat) } aria-label=(t!(self.language, "seat-who", number = seat + 1)) {
                        (occupant_options::<G>(self.visitor, self.server_facts.bots, Some(&place.occupant)))
                    }
                }
            }
        }
    }

    pub(super) fn settings(&self) -> Markup {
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

    /// What a save would leave out. The page asks this before it makes one.
    pub(super) fn save_warning(&self) -> Markup {
        html! {
            @if self.snapshot.rendered.cursor < self.snapshot.length { (t!(self.language, "table-save-undone")) }
        }
    }

    pub(super) fn files(&self) -> Markup {
        let language = self.language;
        html! {
            a.button href={ (self.address()) "/save" } download data-saves { (icon("save")) span { (t!(language, "table-save")) } }
            (upload_button(&format!("/{}/load", G::NAME), &t!(language, "table-load")))
        }
    }
}
