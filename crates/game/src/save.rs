use std::error::Error;

use serde::{Deserialize, Serialize};

use crate::{Game, Record};

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Participant {
    /// Any text.
    pub name: String,
    /// The computer player in this seat, or `None` for a person. It is a name to look up, never
    /// a command to run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub computer: Option<String>,
}

impl Participant {
    /// A seat called `name`, played by the `computer` player if there is one.
    pub fn new(name: impl Into<String>, computer: Option<String>) -> Self {
        let name = name.into();
        Self { name, computer }
    }

    /// A person called `name`.
    pub fn person(name: impl Into<String>) -> Self {
        Self::new(name, None)
    }
}

/// What a save file holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Save<G: Game> {
    /// One for each seat, in turn order.
    pub players: Vec<Participant>,
    /// The game from its start.
    pub record: Record<G>,
}

impl<G: Game> Save<G> {
    /// The save of a game between `players`.
    pub fn new(players: Vec<Participant>, record: Record<G>) -> Self {
        Self { players, record }
    }
}

/// A game that has a save file format.
pub trait SaveFormat: Game {
    /// The file name extension, without the dot.
    const EXTENSION: &'static str;

    /// Why a file does not load.
    type SaveError: Error + Serialize + Send + Sync + 'static;

    /// The file's text, in the current format version.
    fn write_save(save: &Save<Self>) -> String;

    /// Reads any format version. What it returns replays, and has one player for each seat.
    fn read_save(bytes: &[u8]) -> Result<Save<Self>, Self::SaveError>;
}
