//! Why a request or a move was not carried out.

use std::ops::RangeInclusive;

use podhradi_arena::{ScriptError, TournamentError, UnknownGame};
use podhradi_ludo::RuleError;
use serde::{Deserialize, Serialize};

use crate::message::{Argument, Message};

const MEMBERS_ONLY: &str = "refused-members-only";

/// What sort of thing went wrong. The server gives each a status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refused {
    Malformed,
    BadInput,
    TooLarge,
    NotFound,
    Forbidden,
    /// It does not fit the present state of things.
    Conflict,
    TooMany,
    Unavailable,
    CannotStore,
    Internal,
}

/// A failed round stores one as JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredRefusal")]
pub struct Refusal {
    pub kind: Refused,
    pub reason: Message,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum StoredRefusal {
    Coded { kind: Refused, reason: Message },
    Translated([String; 2]),
}

impl From<StoredRefusal> for Refusal {
    fn from(stored: StoredRefusal) -> Self {
        match stored {
            StoredRefusal::Coded { kind, reason } => Self { kind, reason },
            StoredRefusal::Translated(texts) => {
                Self::bad_input("refused-because").with("cause", Argument::Translated(texts))
            }
        }
    }
}

impl Refusal {
    pub fn new(kind: Refused, code: &'static str) -> Self {
        let reason = Message::new(code);
        Self { kind, reason }
    }

    pub fn bad_input(code: &'static str) -> Self {
        Self::new(Refused::BadInput, code)
    }

    /// Bad input, for the reason that [`Message::of_error`] makes of a library's error.
    pub fn of_error(prefix: &str, error: &impl Serialize) -> Self {
        let (kind, reason) = (Refused::BadInput, Message::of_error(prefix, error));
        Self { kind, reason }
    }

    /// `label` is the code of the field's name.
    pub fn bad_number(label: &'static str, allowed: &RangeInclusive<u64>) -> Self {
        Self::bad_input("tournament-bad-number")
            .with("field", Message::new(label))
            .with("least", Argument::Grouped(*allowed.start()))
            .with("most", Argument::Grouped(*allowed.end()))
    }

    pub fn not_found() -> Self {
        Self::new(Refused::NotFound, "refused-not-found")
    }

    pub fn host_only() -> Self {
        Self::new(Refused::Forbidden, "refused-host-only")
    }

    pub fn archived() -> Self {
        Self::new(Refused::Conflict, "refused-archived")
    }

    pub fn no_group() -> Self {
        Self::new(Refused::NotFound, "refused-no-group")
    }

    /// As a page, it asks for a code and then leads to `path`.
    pub fn members_only(path: &str) -> Self {
        Self::new(Refused::Forbidden, MEMBERS_ONLY).detail(path)
    }

    pub fn path_after_joining(&self) -> Option<&str> {
        match (&*self.reason.code, &self.reason.arguments[..]) {
            (MEMBERS_ONLY, [(_, Argument::Text(path))]) => Some(path),
            _ => None,
        }
    }

    pub fn too_large(most_bytes: usize) -> Self {
        if most_bytes.is_multiple_of(1 << 20) {
            Self::new(Refused::TooLarge, "refused-too-large").detail(most_bytes >> 20)
        } else {
            Self::new(Refused::TooLarge, "refused-too-large-kib").detail(most_bytes >> 10)
        }
    }

    pub fn with(mut self, name: &str, value: impl Into<Argument>) -> Self {
        self.reason = self.reason.with(name, value);
        self
    }

    /// Most messages have one argument, `$detail`.
    pub fn detail(self, detail: impl ToString) -> Self {
        self.with("detail", Argument::Text(detail.to_string()))
    }
}

impl From<Refusal> for Argument {
    fn from(cause: Refusal) -> Self {
        cause.reason.into()
    }
}

impl From<ScriptError> for Refusal {
    fn from(error: ScriptError) -> Self {
        Self::of_error("tournament-script", &error)
    }
}

impl From<UnknownGame> for Refusal {
    fn from(UnknownGame(name): UnknownGame) -> Self {
        Self::bad_input("refused-unknown-game").detail(name)
    }
}

impl From<TournamentError> for Refusal {
    fn from(error: TournamentError) -> Self {
        Self::of_error("tournament-error", &error)
    }
}

/// The cause comes after its place in the file, where it has one.
impl From<RuleError> for Refusal {
    fn from(error: RuleError) -> Self {
        let cause = Self::of_error("ludo-fault", &error);
        let place = match (error.place(), error.key()) {
            (Some((line, column)), _) => Self::bad_input("ludo-at-place")
                .with("line", line)
                .with("column", column),
            (None, Some(key)) => Self::bad_input("ludo-at-key").with("key", key),
            (None, None) => return cause,
        };
        place.with("cause", cause)
    }
}
