//! The save file: one JSON object with the players and the whole record.

mod error;

use podhradi_game::{History, Participant, Record, ReplayError, Save, SaveFormat, decode_text};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{Draft, Ludo};
pub use error::SaveError;
pub(crate) use error::without_place;

const FORMAT: &str = "podhradi-ludo";
const VERSION: u64 = 2;
/// Room for the players' names, which version 1 did not limit.
const MAX_PLAYERS_BYTES: usize = 4 << 20;

impl Ludo {
    /// The size of the largest save: the most rolls that any rules allow, each with its move.
    pub const MAX_SAVE_BYTES: usize = 96 << 20;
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
        if bytes.len() > Self::MAX_SAVE_BYTES {
            return Err(SaveError::TooLarge);
        }
        let text = decode_text(bytes);
        if !text.contains(FORMAT) {
            return Err(SaveError::NotASave);
        }
        check_outline(&text)?;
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

/// A save, or its record, with the parts unread.
#[derive(Deserialize)]
struct Outline<'a> {
    #[serde(borrow)]
    format: Option<&'a RawValue>,
    version: Option<&'a RawValue>,
    players: Option<&'a RawValue>,
    record: Option<&'a RawValue>,
    setup: Option<&'a RawValue>,
}

/// Comes before the rest is read, since a newer version may have any shape, and since rules and
/// players take far more memory than text.
fn check_outline(text: &str) -> Result<(), SaveError> {
    fn text_of(part: Option<&RawValue>) -> &str {
        part.map_or("", RawValue::get)
    }
    let save: Outline<'_> = serde_json::from_str(text)?;
    if text_of(save.format).trim_matches('"') != FORMAT {
        return Err(SaveError::NotASave);
    }
    if let Some(found) = text_of(save.version)
        .parse()
        .ok()
        .filter(|&it| it > VERSION)
    {
        let known = VERSION;
        return Err(SaveError::NewerVersion { found, known });
    }
    let record = text_of(save.record);
    let setup = serde_json::from_str(record).map_or(record, |it: Outline<'_>| text_of(it.setup));
    if setup.len() > Draft::MAX_BYTES || text_of(save.players).len() > MAX_PLAYERS_BYTES {
        return Err(SaveError::TooLarge);
    }
    Ok(())
}
