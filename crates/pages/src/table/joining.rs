//! The form in which a guest takes a seat, or leaves one.

use maud::{Markup, html};
use podhradi_game::Seat;
use podhradi_model::limits::NAME_CHARS;
use podhradi_model::table::Occupant;

use super::{TableGame, TableView};
use crate::art::{icon, pawn};

impl<G: TableGame> TableView<'_, G> {
    /// The name field lies outside the regions, so that another's move cannot wipe what is typed.
    /// No button submits, since Enter would press the first of them, whosever seat that is.
    pub(super) fn join_form(&self) -> Markup {
        let language = self.language;
        let is_seated = self
            .snapshot
            .seating
            .seats_of(&self.attendee)
            .next()
            .is_some();
        html! {
            form #join.notice.join hidden[is_seated || self.free().next().is_none()] {
                label.field {
                    (t!(language, "table-your-name"))
                    input name="name" value=[self.visitor.person.as_ref().map(|person| &person.name)] maxlength=(NAME_CHARS) autocomplete="given-name" enterkeyhint="go";
                }
                p #which-seat role="alert" hidden { (t!(language, "table-which-seat")) }
                div #free-seats.seat-buttons { (self.free_seats()) }
                div #own-seats.seat-buttons { (self.own_seats()) }
                button.quiet #watch type="button" {
                    span.when-unseated { (icon("eye")) (t!(language, "table-watch")) }
                    span.when-seated { (icon("close")) (t!(language, "shell-close")) }
                }
            }
        }
    }

    /// Whoever runs the table has a dialog instead.
    fn may_reseat(&self) -> bool {
        !self.runs_table() && !self.is_over()
    }

    fn free(&self) -> impl Iterator<Item = Seat> {
        let is_free = |seat: &Seat| self.scene.places[*seat].occupant == Occupant::Free;
        (0..self.scene.places.len()).filter(move |seat| is_free(seat) && self.may_reseat())
    }

    pub(super) fn free_seats(&self) -> Markup {
        html! {
            @for seat in self.free() {
                button.{ "seat-" (seat) } id={ "sit-" (seat) } type="button" data-sits=(seat) data-name=(self.name(seat)) {
                    (pawn(seat)) span { (t!(self.language, "table-sit", name = self.name(seat))) }
                }
            }
        }
    }

    pub(super) fn own_seats(&self) -> Markup {
        html! {
            @for seat in self.snapshot.seating.seats_of(&self.attendee).filter(|_| self.may_reseat()) {
                button.{ "seat-" (seat) } type="button" data-leaves=(seat) {
                    (pawn(seat)) span { (t!(self.language, "table-leave", name = self.name(seat))) }
                }
            }
        }
    }
}
