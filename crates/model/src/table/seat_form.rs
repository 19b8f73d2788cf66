//! Reading who plays from a new game's form.

use std::collections::HashMap;
use std::marker::PhantomData;

use podhradi_game::{Game, Seat};

use super::seating::{FEWEST_PLAYERS, Seating};
use super::table_seat::{Occupant, TableSeat};
use crate::refusal::Refusal;
use crate::visitor::Visitor;

/// A posted form.
pub type Fields = HashMap<String, String>;

/// Fields `name0`, `seat0`, `head0` and so on. A form without them means the defaults.
pub struct SeatForm<G> {
    pub most: usize,
    opponents: &'static [&'static str],
    game: PhantomData<G>,
}

impl<G: Game> SeatForm<G> {
    /// Up to `most` seats. By default one person plays these built-in `opponents`.
    pub const fn new(most: usize, opponents: &'static [&'static str]) -> Self {
        Self {
            most,
            opponents,
            game: PhantomData,
        }
    }

    pub fn default_occupant(&self, visitor: &Visitor, seat: Seat) -> Option<Occupant> {
        match seat {
            0 => Some(Occupant::here(visitor)),
            _ => self
                .opponents
                .get(seat - 1)
                .map(|name| Occupant::Computer((*name).to_owned())),
        }
    }

    /// Whoever deals the game applies [`Seating::head_starts`].
    pub fn read(
        &self,
        visitor: &Visitor,
        bots: &[&str],
        fields: &Fields,
    ) -> Result<Seating, Refusal> {
        let mut seating = Seating::default();
        for row in 0..self.most {
            let field = |name: &str| fields.get(&format!("{name}{row}")).map(String::as_str);
            let occupant = match field("seat") {
                None if !fields.contains_key("seat0") => self.default_occupant(visitor, row),
                None | Some("none") => None,
                Some(choice) => Some(Occupant::parse::<G>(visitor, bots, choice)?),
            };
            let Some(occupant) = occupant else { continue };
            seating.expect_unseated(&occupant)?;
            let mut place = TableSeat::shortened("", occupant);
            if place.person().is_none() {
                place.rename(field("name").unwrap_or_default())?;
            }
            place.colour = Some(row);
            if let Some(count) = field("head")
                .map(str::trim)
                .filter(|count| !count.is_empty())
            {
                let wrong = |_| Refusal::bad_input("refused-head-start").detail(count);
                place.head_start = count.parse().map_err(wrong)?;
            }
            seating.places.push(place);
        }
        if seating.players() < FEWEST_PLAYERS {
            return Err(Refusal::bad_input("refused-too-few"));
        }
        seating.identify(0..seating.players(), visitor);
        Ok(seating)
    }
}
