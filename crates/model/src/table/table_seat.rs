//! One seat at a table, and who has it. This is stored as JSON.

use podhradi_game::{Game, Seat};
use serde::{Deserialize, Serialize};

use crate::limits::NAME_CHARS;
use crate::people::{Person, PersonId};
use crate::refusal::Refusal;
use crate::visitor::{Visitor, VisitorId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occupant {
    Person(VisitorId),
    /// The name of a built-in player, or of a bot that the server was started with.
    Computer(String),
    /// Waiting for a guest.
    Free,
}

impl Occupant {
    /// Somebody at the visitor's own screen.
    pub fn here(visitor: &Visitor) -> Self {
        Self::Person(visitor.id())
    }

    /// The computer player of that name, if this server has one.
    pub fn computer<G: Game>(bots: &[&str], name: &str) -> Option<Self> {
        let known = G::PLAYERS.contains(&name) || bots.contains(&name);
        known.then(|| Self::Computer(name.to_owned()))
    }

    /// Reads a value of the form's list: `here`, `free`, `computer:NAME` or `member:ID`.
    pub fn parse<G: Game>(visitor: &Visitor, bots: &[&str], choice: &str) -> Result<Self, Refusal> {
        let occupant = match choice.split_once(':') {
            None if choice == "here" => Some(Self::here(visitor)),
            None if choice == "free" => Some(Self::Free),
            Some(("member", id)) => members(visitor)
                .find(|member| member.id.0.to_string() == id)
                .map(|member| Self::Person(VisitorId::Member(member.id))),
            Some(("computer", name)) => Self::computer::<G>(bots, name),
            _ => None,
        };
        occupant.ok_or_else(|| Refusal::bad_input("refused-player").detail(choice))
    }
}

/// Those for whose own devices the visitor can keep a seat.
pub fn members(visitor: &Visitor) -> impl Iterator<Item = &Person> {
    (visitor.people.iter()).filter(|person| person.id != PersonId::HOST)
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableSeat {
    /// Empty until someone types one. The seat's colour stands in, in each reader's language.
    pub name: String,
    pub occupant: Occupant,
    /// Whose record the game goes on. The store's triggers read this.
    #[serde(default)]
    pub person: Option<PersonId>,
    /// What plays for a computer player that is somebody's own bot. No page is sent it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub script: Option<ScriptSource>,
    /// How many colours were left out before this seat, by rows of the form that nobody took.
    #[serde(default)]
    pub colours_skipped: u8,
    /// The pieces that begin at home, or the treasures that need not be found, as a form asks.
    /// From then on the setup has it.
    #[serde(skip)]
    pub head_start: u8,
    /// Who lost this seat by another's doing, until they have read so.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ousted: Option<VisitorId>,
}

/// A bot that runs in the sandbox. Its seat's computer player is called as its file would be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScriptSource(pub String);

fn tidied(name: &str) -> impl Iterator<Item = char> {
    name.trim().chars().filter(|letter| !letter.is_control())
}

impl TableSeat {
    pub fn new(name: &str, occupant: Occupant) -> Result<Self, Refusal> {
        let mut place = Self::shortened("", occupant);
        place.rename(name)?;
        Ok(place)
    }

    /// For a name from a file, which nobody is there to retype.
    pub fn shortened(name: &str, occupant: Occupant) -> Self {
        let mut letters: Vec<_> = tidied(name).take(NAME_CHARS + 1).collect();
        if letters.len() > NAME_CHARS {
            letters.splice(NAME_CHARS - 1.., ['…']);
        }
        Self {
            name: letters.into_iter().collect(),
            occupant,
            person: None,
            script: None,
            colours_skipped: 0,
            head_start: 0,
            ousted: None,
        }
    }

    /// Whoever had the seat has no more to do with it.
    pub fn give_to(&mut self, occupant: Occupant) {
        (self.occupant, self.person, self.script) = (occupant, None, None);
    }

    pub fn rename(&mut self, name: &str) -> Result<(), Refusal> {
        if tidied(name).count() > NAME_CHARS {
            return Err(Refusal::bad_input("refused-long-name").detail(NAME_CHARS));
        }
        self.name = tidied(name).collect();
        Ok(())
    }

    /// The colour and shape of its pawn.
    pub fn colour(&self, seat: Seat) -> usize {
        seat + usize::from(self.colours_skipped)
    }

    pub fn visitor_id(&self) -> Option<&VisitorId> {
        match &self.occupant {
            Occupant::Person(visitor_id) => Some(visitor_id),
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
