//! Which person of the household plays in which seat.

use std::ops::Range;

use podhradi_game::Seat;

use super::seating::Seating;
use crate::people::Person;
use crate::visitor::{Visitor, VisitorId};

impl Seating {
    /// Works out whose these seats are, after the visitor has filled them. At the visitor's own
    /// screen a seat goes by its name, and failing that the first is their own. Nobody has two.
    pub fn identify(&mut self, seats: Range<Seat>, visitor: &Visitor) {
        let (visitor_id, own) = (visitor.id(), visitor.person.as_ref());
        let known = || visitor.people.iter().chain(own);
        let is_here = |seat: &Seat| self.places[*seat].visitor_id() == Some(&visitor_id);
        let (here, elsewhere): (Vec<_>, Vec<_>) = seats.partition(is_here);
        for seat in elsewhere {
            if let Some(&VisitorId::Member(id)) = self.places[seat].visitor_id() {
                self.seat_person(seat, known().find(|person| person.id == id));
            }
        }
        for &seat in &here {
            self.places[seat].person = None;
            let name = self.places[seat].name.to_lowercase();
            self.seat_person(
                seat,
                known().find(|person| !name.is_empty() && person.name.to_lowercase() == name),
            );
        }
        for seat in here {
            // At the host's screen another name than the picked one means somebody else.
            let is_unnamed = self.places[seat].name.is_empty();
            self.seat_person(
                seat,
                own.filter(|own| is_unnamed || own.name.is_empty() || !visitor.is_host),
            );
        }
    }

    fn seat_person(&mut self, seat: Seat, person: Option<&Person>) {
        let is_seated = |person: &&Person| {
            self.places
                .iter()
                .any(|place| place.person == Some(person.id))
        };
        let person = person.filter(|person| !is_seated(person));
        let place = &mut self.places[seat];
        if let (Some(person), None) = (person, place.person) {
            place.person = Some(person.id);
            if place.name.is_empty() {
                place.name.clone_from(&person.name);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use podhradi_ludo::Ludo;

    use super::*;
    use crate::language::Language;
    use crate::people::PersonId;
    use crate::table::SeatForm;

    fn person(id: i64, name: &str) -> Person {
        Person {
            id: PersonId(id),
            name: name.to_owned(),
            pawn: 0,
            group: None,
        }
    }

    /// The people in seats that are given as a name and a value of the list.
    fn people(visitor: &Visitor, seats: &[(&str, &str)]) -> Vec<Option<i64>> {
        let fields = seats.iter().enumerate().flat_map(|(seat, (name, who))| {
            [
                (format!("name{seat}"), name.to_string()),
                (format!("seat{seat}"), who.to_string()),
            ]
        });
        let seating = SeatForm::<Ludo>::new(4, &[]).read(visitor, &[], &fields.collect());
        let places = seating.unwrap().places.into_iter();
        places.map(|place| place.person.map(|id| id.0)).collect()
    }

    #[test]
    fn at_the_hosts_screen_seats_go_by_name_and_nobody_has_two() {
        let mut host = Visitor::host(Language::English);
        host.people = [Person::host(), person(1, "Bára"), person(2, "Cyril")].into();
        let seats = [
            ("bára", "here"),
            ("Táta", "here"),
            ("Bára", "here"),
            ("", "member:2"),
        ];
        assert_eq!(people(&host, &seats), [Some(1), Some(0), None, Some(2)]);

        host.person = Some(person(2, "Cyril"));
        assert_eq!(
            people(&host, &[("Eva", "here"), ("", "here"), ("Bára", "free")]),
            [None, Some(2), None]
        );
    }

    #[test]
    fn a_member_plays_as_nobody_but_themselves() {
        let member = Visitor {
            is_host: false,
            person: Some(person(1, "Bára")),
            people: [].into(),
            ..Visitor::host(Language::English)
        };
        assert_eq!(
            people(&member, &[("Cyril", "here"), ("Bára", "here")]),
            [None, Some(1)]
        );
        assert_eq!(
            people(&member, &[("Barča", "here"), ("", "here")]),
            [Some(1), None]
        );
    }
}
