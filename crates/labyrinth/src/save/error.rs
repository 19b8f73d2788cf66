use serde::Serialize;

use crate::{BoardError, SetupError};

/// Why a save does not load, and where. It serialises as its fault with `row` added.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("row {row}: {fault}")]
pub struct SaveError {
    /// The row as a spreadsheet numbers it, from 1. For something missing, it is the last row.
    pub row: usize,
    /// What is wrong there.
    #[serde(flatten)]
    pub fault: SaveFault,
}

/// What is wrong with a save. Columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "_schema", derive(schemars::JsonSchema))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum SaveFault {
    #[error("the file is empty")]
    Empty,
    #[error("a save may have {mebibytes} MiB and {cells} cells, and this file has more")]
    TooLarge { mebibytes: usize, cells: usize },
    #[error("this is not a Labyrinth save")]
    NotASave,
    #[error("the save has version {found}, and this program knows up to {known}; update Podhradí")]
    NewerVersion { found: usize, known: usize },
    #[error("no row of a save begins with {record:?}")]
    UnknownRecord { record: String },
    #[error("there is already a {record:?} row")]
    RepeatedRecord { record: String },
    #[error("the file ends with no {record:?} row; was it cut short?")]
    MissingRecord { record: String },
    #[error("column {column} should hold {expected}, not {value:?}")]
    BadValue {
        column: usize,
        value: String,
        #[serde(skip)]
        expected: &'static str,
    },
    #[error("column {column} is empty, but should hold {expected}")]
    MissingValue {
        column: usize,
        #[serde(skip)]
        expected: &'static str,
    },
    #[error("the board needs {expected} tiles, not {found}")]
    TileCount { found: usize, expected: usize },
    #[error("treasure {treasure} is there twice")]
    TreasureTwice { treasure: usize },
    #[error("the rules do not allow this move here")]
    IllegalMove,
    #[error("the pawn or treasure is off the board")]
    OutsideBoard,
    #[error(transparent)]
    #[serde(untagged)]
    Setup(#[from] SetupError),
}

impl From<BoardError> for SaveFault {
    fn from(error: BoardError) -> Self {
        match error {
            // Its own `row` would be mistaken for the file's.
            BoardError::OffBoard { .. } => Self::OutsideBoard,
            _ => Self::Setup(error.into()),
        }
    }
}
