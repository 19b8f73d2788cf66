//! Which person a seat is for, and what it is then called and coloured.

use std::ops::Range;

use podhradi_arena::GameKind;
use podhradi_game::Seat;

use super::player::PlayerId;
use super::seating::Seating;
use super::table_seat::{Occupant, TableSeat};
use crate::message::{Argument, Message};
use crate::names;
use crate::people::{Person, PersonId};
use crate::visitor::Visitor;

impl Seating {
    /// Gives those of `seats` that are at the visitor's screen to the people whom they name, and
    /// one with no name to the visitor. A member can name nobody but themselves.
    pub fn identify(&mut self, seats: Range<Seat>, visitor: &Visitor) {
        let attendee = visitor.attendee();
        let here = Occupant::Companion(attendee.screen());
        let mut seats: Vec<_> = seats
            .filter(|&seat| self.places[seat].occupant == here)
            .collect();
        seats.sort_by_key(|&seat| self.places[seat].name.is_empty());
        for seat in seats {
            let name = &self.places[seat].name;
            let is_guest = visitor.person.is_none();
            let player = if name.is_empty() || is_guest {
                Some(attendee.player.clone())
            } else {
                let mut known = visitor.people.iter().chain(&visitor.person);
                let named = known.find(|person| names::are_same(&person.name, name));
                named.map(|person| PlayerId::Person(person.id))
            };
            if let Some(player) = player.filter(|player| !self.has_seated(player)) {
                let place = &mut self.places[seat];
                place.occupant = Occupant::Person(player);
                place.at_hosts_screen = visitor.is_host;
                if !is_guest {
                    place.name.clear();
                }
            }
        }
    }

    pub(super) fn has_seated(&self, player: &PlayerId) -> bool {
        (self.places.iter()).any(|it| matches!(&it.occupant, Occupant::Person(it) if it == player))
    }

    /// The name on the player's own seat, or else on one at their screen.
    pub fn typed_name_of(&self, player: &PlayerId) -> &str {
        let theirs = self
            .places
            .iter()
            .filter(|place| place.player() == Some(player));
        let own = theirs.min_by_key(|place| matches!(place.occupant, Occupant::Companion(_)));
        own.map_or("", |place| &place.name)
    }

    /// A guest has joined or signed in, and keeps their seats.
    pub fn hand_over(&mut self, guest: &PlayerId, person: PersonId) {
        let person = PlayerId::Person(person);
        let is_second = self.has_seated(&person);
        let own = match is_second {
            true => Occupant::Companion(person.clone()),
            false => Occupant::Person(person.clone()),
        };
        for place in &mut self.places {
            if place.occupant == Occupant::Person(guest.clone()) && !is_second {
                place.name.clear();
            }
            let earlier = place.stints.iter_mut().map(|stint| &mut stint.occupant);
            for occupant in earlier.chain([&mut place.occupant]) {
                match occupant {
                    Occupant::Person(player) if player == guest => *occupant = own.clone(),
                    Occupant::Companion(player) if player == guest => *player = person.clone(),
                    _ => {}
                }
            }
        }
    }

    /// Fills in what is not stored, as it is today. The seats of a removed person are free.
    pub fn look_up(&mut self, game: GameKind, find: impl Fn(PersonId) -> Option<Person>) {
        self.title_computers(game);
        for place in &mut self.places {
            if matches!(place.player(), Some(&PlayerId::Person(id)) if find(id).is_none()) {
                place.name.clear();
                place.give_to(Occupant::Free);
            }
            let person = place.person().and_then(&find);
            // A host who has given no name has chosen no pawn either.
            let person = person.filter(|person| !person.name.is_empty());
            place.pawn = person.as_ref().map(|person| person.pawn);
            place.title = (person.map(|person| title(&person, 0))).or(place.title.take());
        }
    }

    pub fn title_computers(&mut self, game: GameKind) {
        for seat in 0..self.players() {
            self.places[seat].title = self.computer_title(game, seat);
        }
    }

    /// Several of a kind are numbered.
    fn computer_title(&self, game: GameKind, seat: Seat) -> Option<Message> {
        let name = self.places[seat].computer()?;
        let count = |places: &[TableSeat]| {
            let same = places.iter().filter(|it| it.computer() == Some(name));
            same.count()
        };
        let number = match count(&self.places) {
            1 => 0,
            _ => count(&self.places[..=seat]),
        };
        Some(match game.players().contains(&name) {
            true => title(Message::new(format!("{game}-player-{name}")), number),
            false => title(name, number),
        })
    }

    /// Gives the seat the colour that its person has chosen, unless another who chose it has it.
    /// Once the game has begun, nobody else's colour changes for that.
    pub fn offer_colour(&mut self, seat: Seat, has_begun: bool) {
        let Some(wanted) = self.places[seat].pawn else {
            return;
        };
        let keeps_it = |holder: Seat| has_begun || self.places[holder].pawn == Some(wanted);
        if !self.seat_in(wanted).is_some_and(keeps_it) {
            self.paint(seat, wanted);
        }
    }

    /// Whoever has that colour gets this seat's.
    pub fn paint(&mut self, seat: Seat, colour: usize) {
        if let Some(holder) = self.seat_in(colour) {
            self.places[holder].colour = Some(self.places[seat].colour(seat));
        }
        self.places[seat].colour = Some(colour);
    }

    fn seat_in(&self, colour: usize) -> Option<Seat> {
        self.colours().iter().position(|&other| other == colour)
    }
}

fn title(name: impl Into<Argument>, number: usize) -> Message {
    let title = Message::new("seat-title");
    title.with("name", name).with("number", number)
}

#[cfg(test)]
mod tests {
    use podhradi_ludo::Ludo;

    use super::*;
    use crate::language::Language;
    use crate::table::SeatForm;

    fn person(id: i64, name: &str) -> Person {
        Person {
            id: PersonId(id),
            name: name.to_owned(),
            ..Person::host()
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
        places.map(|place| place.person().map(|id| id.0)).collect()
    }

    #[test]
    fn at_the_hosts_screen_seats_go_by_name_and_nobody_has_two() {
        let mut host = Visitor::host(Language::English);
        host.people = [Person::host(), person(1, "Bára"), person(2, "Cyril")].into();
        let seats = [
            ("ba\u{301}ra ", "here"),
            ("Táta", "here"),
            ("Bára", "here"),
            ("Bára", "member:2"),
        ];
        assert_eq!(people(&host, &seats), [Some(1), None, None, Some(2)]);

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
            people(
                &member,
                &[("", "here"), ("Cyril", "here"), ("Bára", "here")]
            ),
            [None, None, Some(1)]
        );
        assert_eq!(
            people(&member, &[("Barča", "here"), ("", "here")]),
            [None, Some(1)]
        );
    }
}
