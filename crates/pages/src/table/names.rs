//! What the players at a table are called.

use podhradi_game::{Participant, Seat};
use podhradi_model::Language;
use podhradi_model::table::{Attendee, Seating, TableSeat};

use crate::language::LanguageExt;
use crate::language::figures::list;

pub trait TableSeatExt {
    fn name(&self, seat: Seat, language: Language) -> String;
}

impl TableSeatExt for TableSeat {
    fn name(&self, seat: Seat, language: Language) -> String {
        match &self.title {
            _ if !self.name.is_empty() => self.name.clone(),
            Some(title) => language.translate(title),
            None => t!(language, "seat-colour", seat = self.colour(seat)),
        }
    }
}

pub trait SeatingExt {
    fn participants(&self, language: Language) -> Vec<Participant>;
    /// Such as "Ada, Bára and Green".
    fn names(&self, seats: impl IntoIterator<Item = Seat>, language: Language) -> String;
    /// The names of a visitor's seats, or "the host" if they have none.
    fn names_of(&self, attendee: &Attendee, language: Language) -> String;
}

impl SeatingExt for Seating {
    fn participants(&self, language: Language) -> Vec<Participant> {
        let participant = |(seat, place): (Seat, &TableSeat)| {
            Participant::new(
                place.name(seat, language),
                place.computer().map(str::to_owned),
            )
        };
        self.places.iter().enumerate().map(participant).collect()
    }

    fn names(&self, seats: impl IntoIterator<Item = Seat>, language: Language) -> String {
        let name = |seat: Seat| self.places[seat].name(seat, language);
        let names: Vec<_> = seats.into_iter().map(name).collect();
        list(
            &names.iter().map(String::as_str).collect::<Vec<_>>(),
            language,
        )
    }

    fn names_of(&self, attendee: &Attendee, language: Language) -> String {
        Some(self.names(self.seats_of(attendee), language))
            .filter(|names| !names.is_empty())
            .unwrap_or_else(|| t!(language, "table-the-host"))
    }
}
