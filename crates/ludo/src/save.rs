//! The save file: one JSON object with the players and the whole record.

use podhradi_game::{History, Participant, Record, ReplayError, Save, SaveFormat, decode_text};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Ludo;

const FORMAT: &str = "podhradi-ludo";
const VERSION: u64 = 1;

/// Why a file is not a saved game of Ludo.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[cfg_attr(feature = "_schema", derive(schemars::JsonSchema))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum SaveError {
    #[error("this is not a saved game of Ludo")]
    NotASave,
    #[error("the save is damaged at line {line}, column {column}: {detail}")]
    Damaged {
        line: usize,
        column: usize,
        #[serde(skip)]
        detail: String,
    },
    #[error("the save has version {found}, and this program knows up to {known}; update Podhradí")]
    NewerVersion { found: u64, known: u64 },
    #[error("the save names {found} players for {seats} seats")]
    PlayerCount { found: usize, seats: usize },
    #[error("step {step} of the save is against the rules")]
    IllegalStep { step: usize },
}

impl From<serde_json::Error> for SaveError {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged {
            line: error.line(),
            column: error.column(),
            detail: without_place(&error),
        }
    }
}

/// The cause alone, for a message that names the place in its own way.
pub(crate) fn without_place(error: &serde_json::Error) -> String {
    let place = format!(" at line {} column {}", error.line(), error.column());
    error.to_string().replace(&place, "")
}

#[derive(Serialize, Deserialize)]
struct Written {
    format: String,
    version: u64,
    players: Vec<Participant>,
    record: Record<Ludo>,
}

impl SaveFormat for Ludo {
    const EXTENSION: &'static str = "json";

    type SaveError = SaveError;

    fn write_save(save: &Save<Self>) -> String {
        let written = Written {
            format: FORMAT.to_owned(),
            version: VERSION,
            players: save.players.clone(),
            record: save.record.clone(),
        };
        serde_json::to_string(&written).expect("a save is plain data") + "\n"
    }

    fn read_save(bytes: &[u8]) -> Result<Save<Self>, SaveError> {
        let text = decode_text(bytes);
        if !text.contains(FORMAT) {
            return Err(SaveError::NotASave);
        }
        check_header(&serde_json::from_str(&text)?)?;
        let Written {
            players, record, ..
        } = serde_json::from_str(&text)?;
        let (found, seats) = (players.len(), record.setup.players());
        if found != seats {
            return Err(SaveError::PlayerCount { found, seats });
        }
        match History::from_record(record.clone()) {
            Ok(_) => Ok(Save::new(players, record)),
            Err(ReplayError::IllegalStep { index }) => {
                Err(SaveError::IllegalStep { step: index + 1 })
            }
            Err(ReplayError::NewerRules { found, known }) => Err(SaveError::NewerVersion {
                found: found.into(),
                known: known.into(),
            }),
            Err(_) => Err(SaveError::NotASave),
        }
    }
}

/// Comes before the rest is read, since a newer version may have any shape.
fn check_header(save: &Value) -> Result<(), SaveError> {
    match save["version"].as_u64() {
        _ if save["format"] != FORMAT => Err(SaveError::NotASave),
        Some(found) if found > VERSION => Err(SaveError::NewerVersion {
            found,
            known: VERSION,
        }),
        _ => Ok(()),
    }
}
