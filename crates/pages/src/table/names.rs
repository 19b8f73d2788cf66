//! What the players at a table are called.

use podhradi_game::{Participant, Seat};
use podhradi_model::table::{Seating, TableSeat};
use podhradi_model::{Language, VisitorId};

use crate::language::figures::list;

pub trait TableSeatExt {
    fn name(&self, seat: Seat, language: Language) -> String;
}

impl TableSeatExt for TableSeat {
    fn name(&self, seat: Seat, language: Language) -> String {
        if self.name.is_empty() {
            t!(language, "seat-colour", seat = self.colour(seat))
        } else {
            self.name.clone()
        }
    }
}

pub trait SeatingExt {
    fn participants(&self, language: Language) -> Vec<Participant>;
    /// Such as "Ada, Bára and Green".
    fn names(&self, seats: impl IntoIterator<Item = Seat>, language: Language) -> String;
    /// The names of these parties' players, or "the host" if they have none.
    fn names_of(&self, visitor_ids: &[VisitorId], language: Language) -> String;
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

    fn names_of(&self, visitor_ids: &[VisitorId], language: Language) -> String {
        let seats = visitor_ids
            .iter()
            .flat_map(|visitor_id| self.seats_of(visitor_id));
        Some(self.names(seats, language))
            .filter(|names| !names.is_empty())
            .unwrap_or_else(|| t!(language, "table-the-host"))
    }
}
