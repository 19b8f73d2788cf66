//! Who sits where, and the table's settings. This is stored as JSON.

use podhradi_arena::Script;
use podhradi_game::{Game, MAX_SEATS, Participant, Seat};
use serde::{Deserialize, Serialize};

use super::place::{Occupant, Place, ScriptSource};
use crate::language::Language;
use crate::language::figures::list;
use crate::visitor::{Visitor, VisitorId};

/// The seats that a form cannot leave empty.
pub(super) const FEWEST_PLAYERS: usize = 2;

/// How fast things move. It belongs to the table, since computer players wait for the animation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Pace {
    pub const ALL: [(Self, &str); 4] = [
        (Self::Slow, "slow"),
        (Self::Normal, "normal"),
        (Self::Fast, "fast"),
        (Self::Instant, "instant"),
    ];

    pub fn beat_ms(self) -> u16 {
        match self {
            Self::Slow => 300,
            Self::Normal => 170,
            Self::Fast => 70,
            Self::Instant => 0,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seating {
    pub places: Vec<Place>,
    pub pace: Pace,
    pub plays_forced_moves: bool,
    /// The id of the game that these players went on to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rematch: Option<String>,
}

impl Seating {
    /// The players of a save. A computer player that we do not have becomes a person here.
    pub fn of_save<G: Game>(visitor: &Visitor, bots: &[&str], players: &[Participant]) -> Self {
        let mut colours_skipped = 0;
        let place = |(seat, player): (Seat, &Participant)| {
            let occupant = (player.computer.as_deref())
                .and_then(|name| Occupant::computer::<G>(bots, name))
                .unwrap_or_else(|| Occupant::here(visitor));
            // A save keeps no colours, but a player who is called Yellow had better be yellow.
            let is_called = |skipped: &u8| {
                let colour = seat + usize::from(*skipped);
                Language::ALL
                    .map(|language| t!(language, "seat-colour", seat = colour))
                    .contains(&player.name)
            };
            if seat >= FEWEST_PLAYERS {
                let mut possible = colours_skipped..=MAX_SEATS.saturating_sub(players.len()) as u8;
                colours_skipped = possible.find(is_called).unwrap_or(colours_skipped);
            }
            let mut place = Place::shortened(&player.name, occupant);
            place.colours_skipped = colours_skipped;
            place
        };
        Self {
            places: players.iter().enumerate().map(place).collect(),
            ..Self::default()
        }
    }

    /// The visitor against a bot that plays all other seats, in the sandbox.
    pub fn against_script(visitor: &Visitor, name: &str, script: &Script, players: usize) -> Self {
        let file = format!("bot.{}", script.language().extension());
        let mut bot = Place::shortened(name, Occupant::Computer(file));
        bot.script = Some(ScriptSource(script.source().to_owned()));
        let mut seating = Self::default();
        seating
            .places
            .push(Place::shortened("", Occupant::here(visitor)));
        seating.places.resize(players, bot);
        seating.identify(0..1, visitor);
        seating
    }

    /// The same players, for another game.
    pub fn afresh(&self) -> Self {
        let mut seating = self.clone();
        seating.rematch = None;
        for place in &mut seating.places {
            place.ousted = None;
        }
        seating
    }

    /// For a game that the visitor goes on with alone: all people's seats are at their screen.
    /// It goes on nobody's record, since it may begin one move from a win.
    pub fn taken_over_by(&self, visitor: &Visitor) -> Self {
        let mut seating = self.afresh();
        for place in &mut seating.places {
            if place.computer().is_none() {
                place.give_to(Occupant::here(visitor));
            }
        }
        seating
    }

    pub fn head_starts(&self) -> Vec<u8> {
        self.places.iter().map(|place| place.head_start).collect()
    }

    pub fn colours(&self) -> Vec<usize> {
        let places = self.places.iter().enumerate();
        places.map(|(seat, place)| place.colour(seat)).collect()
    }

    /// Each party with a seat, once, but for this one.
    pub fn parties_besides(&self, party: &VisitorId) -> Vec<VisitorId> {
        let mut others = Vec::new();
        for other in self.places.iter().filter_map(Place::party) {
            if other != party && !others.contains(other) {
                others.push(other.clone());
            }
        }
        others
    }

    pub fn players(&self) -> usize {
        self.places.len()
    }

    pub fn participants(&self, language: Language) -> Vec<Participant> {
        let participant = |(seat, place): (Seat, &Place)| {
            Participant::new(
                place.name(seat, language),
                place.computer().map(str::to_owned),
            )
        };
        self.places.iter().enumerate().map(participant).collect()
    }

    pub fn seats_of(&self, party: &VisitorId) -> impl Iterator<Item = Seat> {
        (0..self.places.len()).filter(move |&seat| self.places[seat].party() == Some(party))
    }

    /// Such as "Ada, Bára and Green".
    pub fn names(&self, seats: impl IntoIterator<Item = Seat>, language: Language) -> String {
        let name = |seat: Seat| self.places[seat].name(seat, language);
        let names: Vec<_> = seats.into_iter().map(name).collect();
        list(
            &names.iter().map(String::as_str).collect::<Vec<_>>(),
            language,
        )
    }

    /// The names of these parties' players, or "the host" if they have none.
    pub fn names_of(&self, parties: &[VisitorId], language: Language) -> String {
        let seats = parties.iter().flat_map(|party| self.seats_of(party));
        Some(self.names(seats, language))
            .filter(|names| !names.is_empty())
            .unwrap_or_else(|| t!(language, "table-the-host"))
    }
}
