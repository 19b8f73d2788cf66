//! The part of a new game's form that says who plays.

use std::collections::HashMap;
use std::marker::PhantomData;

use maud::{Markup, html};
use podhradi_game::Seat;

use super::panels::computer_title;
use super::seating::{Occupant, Party};
use super::{Place, Seating, TableGame};
use crate::art::pawn;
use crate::language::Language;
use crate::limits::NAME_CHARS;
use crate::refusal::{Refusal, Refused};
use crate::visitor::Visitor;

/// A posted form.
pub type Fields = HashMap<String, String>;

/// Fields `name0`, `seat0` and so on. A form without them means the defaults.
pub struct SeatForm<G> {
    most: usize,
    opponents: &'static [&'static str],
    game: PhantomData<G>,
}

impl<G: TableGame> SeatForm<G> {
    /// Up to `most` seats. By default one person plays these built-in `opponents`.
    pub const fn new(most: usize, opponents: &'static [&'static str]) -> Self {
        Self {
            most,
            opponents,
            game: PhantomData,
        }
    }

    fn default_occupant(&self, visitor: &Visitor, seat: Seat) -> Option<Occupant> {
        match seat {
            0 => Some(Occupant::Person(visitor.into())),
            _ => self
                .opponents
                .get(seat - 1)
                .map(|name| Occupant::Computer((*name).to_owned())),
        }
    }

    pub fn fields(&self, visitor: &Visitor, bots: &[&str]) -> Markup {
        let language = visitor.language;
        html! {
            fieldset.stack.seat-form {
                legend { (t!(language, "table-players")) }
                @for seat in 0..self.most {
                    @let occupant = self.default_occupant(visitor, seat);
                    div.seat-row {
                        (pawn(seat))
                        (name_field(seat, "", language))
                        span.add-player { (t!(language, "seat-add")) }
                        select name={ "seat" (seat) } aria-label=(t!(language, "seat-who", number = seat + 1)) {
                            @if seat >= 2 { option value="none" selected[occupant.is_none()] { (t!(language, "seat-nobody")) } }
                            (occupant_options::<G>(bots, occupant.as_ref(), language))
                        }
                    }
                }
            }
        }
    }

    pub fn read(
        &self,
        visitor: &Visitor,
        bots: &[&str],
        fields: &Fields,
    ) -> Result<Seating, Refusal> {
        let mut places = Vec::new();
        for seat in 0..self.most {
            let occupant = match fields.get(&format!("seat{seat}")).map(String::as_str) {
                None if !fields.contains_key("seat0") => self.default_occupant(visitor, seat),
                None | Some("none") => None,
                Some(choice) => Some(Occupant::parse::<G>(bots, choice)?),
            };
            let name = fields
                .get(&format!("name{seat}"))
                .map_or("", String::as_str);
            places.extend(
                occupant
                    .map(|occupant| Place::new(name, occupant))
                    .transpose()?,
            );
        }
        if places.len() < 2 {
            return Err(Refusal::new(Refused::BadInput, "refused-too-few"));
        }
        Ok(Seating {
            places,
            ..Seating::default()
        })
    }
}

pub(super) fn name_field(seat: Seat, name: &str, language: Language) -> Markup {
    html! {
        input id={ "name" (seat) } name={ "name" (seat) } value=(name) maxlength=(NAME_CHARS) autocomplete="off"
            placeholder=(t!(language, "seat-colour", seat = seat)) aria-label=(t!(language, "seat-name", number = seat + 1));
    }
}

pub(super) fn occupant_options<G: TableGame>(
    bots: &[&str],
    chosen: Option<&Occupant>,
    language: Language,
) -> Markup {
    let computers = G::PLAYERS.iter().copied().chain(bots.iter().copied());
    html! {
        @if let Some(Occupant::Person(Party::Guest(_))) = chosen {
            option selected disabled { (t!(language, "seat-guest")) }
        }
        option value="here" selected[chosen == Some(&Occupant::HERE)] { (t!(language, "seat-here")) }
        option value="free" selected[chosen == Some(&Occupant::Free)] { (t!(language, "seat-free")) }
        optgroup label=(t!(language, "seat-computers")) {
            @for name in computers {
                option value={ "computer:" (name) } selected[matches!(chosen, Some(Occupant::Computer(it)) if it == name)] {
                    (t!(language, "seat-computer", name = computer_title::<G>(name, language)))
                }
            }
        }
    }
}
