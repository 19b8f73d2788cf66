//! Who sits where, and the table's settings. This is stored as JSON.

use podhradi_game::{Game, Participant, Seat};
use serde::{Deserialize, Serialize};

use crate::language::Language;
use crate::limits::NAME_CHARS;
use crate::refusal::{Refusal, Refused};
use crate::visitor::Visitor;

/// The people at one browser, who act as one. All of the host's browsers are one party.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Party {
    Host,
    /// The secret of the guest's device.
    Guest(String),
}

impl From<&Visitor> for Party {
    fn from(visitor: &Visitor) -> Self {
        if visitor.is_host {
            Self::Host
        } else {
            Self::Guest(visitor.device.clone())
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occupant {
    Person(Party),
    /// The name of a built-in player, or of a bot that the server was started with.
    Computer(String),
    /// Waiting for a guest.
    Free,
}

impl Occupant {
    pub const HERE: Self = Self::Person(Party::Host);

    /// The computer player of that name, if this server has one.
    pub fn computer<G: Game>(bots: &[&str], name: &str) -> Option<Self> {
        let known = G::PLAYERS.contains(&name) || bots.contains(&name);
        known.then(|| Self::Computer(name.to_owned()))
    }

    /// Reads a value of the form's list: `here`, `free` or `computer:NAME`.
    pub fn parse<G: Game>(bots: &[&str], choice: &str) -> Result<Self, Refusal> {
        let occupant = match choice {
            "here" => Some(Self::HERE),
            "free" => Some(Self::Free),
            _ => choice
                .strip_prefix("computer:")
                .and_then(|name| Self::computer::<G>(bots, name)),
        };
        occupant.ok_or_else(|| Refusal::new(Refused::BadInput, "refused-player").detail(choice))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// Empty until someone types one. The seat's colour stands in, in each reader's language.
    name: String,
    pub occupant: Occupant,
}

impl Place {
    pub fn new(name: &str, occupant: Occupant) -> Result<Self, Refusal> {
        let name: String = name
            .trim()
            .chars()
            .filter(|letter| !letter.is_control())
            .collect();
        if name.chars().count() > NAME_CHARS {
            return Err(Refusal::new(Refused::BadInput, "refused-long-name").detail(NAME_CHARS));
        }
        Ok(Self { name, occupant })
    }

    pub fn name(&self, seat: Seat, language: Language) -> String {
        if self.name.is_empty() {
            t!(language, "seat-colour", seat = seat)
        } else {
            self.name.clone()
        }
    }

    pub fn typed_name(&self) -> &str {
        &self.name
    }

    pub fn party(&self) -> Option<&Party> {
        match &self.occupant {
            Occupant::Person(party) => Some(party),
            _ => None,
        }
    }

    pub fn computer(&self) -> Option<&str> {
        match &self.occupant {
            Occupant::Computer(name) => Some(name),
            _ => None,
        }
    }
}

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
}

impl Seating {
    /// The players of a save. A computer player that we do not have becomes a person here.
    pub fn of_save<G: Game>(bots: &[&str], players: &[Participant]) -> Self {
        let place = |player: &Participant| Place {
            name: player.name.clone(),
            occupant: (player.computer.as_deref())
                .and_then(|name| Occupant::computer::<G>(bots, name))
                .unwrap_or(Occupant::HERE),
        };
        Self {
            places: players.iter().map(place).collect(),
            ..Self::default()
        }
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

    pub fn seats_of(&self, party: &Party) -> impl Iterator<Item = Seat> {
        (0..self.places.len()).filter(move |&seat| self.places[seat].party() == Some(party))
    }

    /// The names of a party's players, or "the host" if that is all they are.
    pub fn names_of(&self, party: &Party, language: Language) -> String {
        let names: Vec<_> = self
            .seats_of(party)
            .map(|seat| self.places[seat].name(seat, language))
            .collect();
        if names.is_empty() {
            t!(language, "table-the-host")
        } else {
            names.join(", ")
        }
    }
}
