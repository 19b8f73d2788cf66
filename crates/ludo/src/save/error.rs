use serde::{Serialize, Serializer};

const MAX_DETAIL_CHARS: usize = 300;

/// Why a file is not a saved game of Ludo.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[cfg_attr(feature = "_schema", derive(schemars::JsonSchema))]
#[serde(tag = "code", rename_all = "kebab-case")]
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
