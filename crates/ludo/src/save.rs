//! The save file: one JSON object with the players and the whole record.

use podhradi_game::{History, Participant, Record, ReplayError, Save, SaveFormat, decode_text};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::RawValue;

use crate::{Draft, Ludo};

const FORMAT: &str = "podhradi-ludo";
const VERSION: u64 = 2;
/// Room for the players' names, which version 1 did not limit.
const MAX_PLAYERS_BYTES: usize = 4 << 20;
const MAX_DETAIL_CHARS: usize = 300;

impl Ludo {
    /// The size of the largest save: the most rolls that any rules allow, each with its move.
    #[doc(hidden)]
    pub const MAX_SAVE_BYTES: usize = 96 << 20;
}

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
        #[serde(flatten, serialize_with = "serialize_damage")]
        #[cfg_attr(feature = "_schema", schemars(with = "Damage"))]
        detail: String,
    },
    #[error("the save has version {found}, and this program knows up to {known}; update Podhradí")]
    NewerVersion { found: u64, known: u64 },
    #[error("the save names {found} players for {seats} seats")]
    PlayerCount { found: usize, seats: usize },
    #[error("step {step} of the save is against the rules")]
    IllegalStep { step: usize },
    #[error("this is larger than any saved game of Ludo can be")]
    TooLarge,
}

/// What a translation needs of the JSON reader's English message.
#[derive(Serialize)]
#[cfg_attr(feature = "_schema", derive(schemars::JsonSchema))]
struct Damage {
    cause: &'static str,
    /// The field, word or key of the rules that the message is about.
    name: String,
}

fn serialize_damage<S: Serializer>(detail: &str, serializer: S) -> Result<S::Ok, S::Error> {
    const CAUSES: [(&str, &str); 6] = [
        ("EOF", "cut-short"),
        ("missing field", "missing"),
        ("unknown ", "unknown"),
        ("invalid type", "value"),
        ("invalid value", "value"),
        ("in `", "rules"),
    ];
    let known = CAUSES.iter().find(|(start, _)| detail.starts_with(start));
    let is_syntax = [
        "expected",
        "trailing",
        "key must",
        "invalid",
        "control",
        "duplicate",
    ]
    .iter()
    .any(|start| detail.starts_with(start));
    let cause = known.map_or(if is_syntax { "syntax" } else { "setup" }, |(_, cause)| {
        cause
    });
    let name = detail.split('`').nth(1).unwrap_or_default().to_owned();
    Damage { cause, name }.serialize(serializer)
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
    let message = error.to_string().replace(&place, "");
    message.chars().take(MAX_DETAIL_CHARS).collect()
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
        // What uses nothing new stays a save that the first release opens.
        let setup = &save.record.setup;
        let is_new = setup.has_head_start() || setup.rules().version(Some(setup.players())) > 1;
        let written = Written {
            format: FORMAT.to_owned(),
            version: if is_new { VERSION } else { 1 },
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
