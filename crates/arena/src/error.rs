use serde::{Deserialize, Serialize};

/// Why a tournament cannot be held.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "_schema", derive(schemars::JsonSchema))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum TournamentError {
    /// A seat would stay empty.
    #[error("a table of {seats} needs at least {seats} players, not {entrants}")]
    TooFewEntrants {
        /// How many entered.
        entrants: usize,
        /// The seats at a table.
        seats: usize,
    },
    /// The field is too large.
    #[error("a tournament takes up to {limit} players, not {entrants}")]
    TooManyEntrants {
        /// How many entered.
        entrants: usize,
        /// The most that may.
        limit: usize,
    },
    /// The sequential test compares two players.
    #[error("only a duel can stop once it is decided, and this has {entrants} players")]
    NotADuel {
        /// How many entered.
        entrants: usize,
    },
    /// The sequential test's margin is out of range.
    #[error("the margin of a duel must be above 0 and below 50 percentage points")]
    BadMargin,
    /// The run has no game with this number.
    #[error("there is no game {game}: the games are numbered 1 to {games}")]
    NoSuchGame {
        /// The number asked for.
        game: u64,
        /// The number of games.
        games: u64,
    },
    /// The game refuses a board.
    #[error("{cause}")]
    Unplayable {
        /// What the game said.
        cause: String,
    },
    /// An outside bot's program does not run.
    #[error("{name}: {cause}")]
    CannotStart {
        /// The entrant.
        name: String,
        /// What the system said.
        cause: String,
    },
    /// The checkpoint is of another tournament, or from another version of the program.
    #[error("this tournament cannot go on from what was stored of it")]
    ForeignCheckpoint,
}

impl TournamentError {
    pub(crate) fn unplayable(cause: impl std::fmt::Display) -> Self {
        let cause = cause.to_string();
        Self::Unplayable { cause }
    }
}
