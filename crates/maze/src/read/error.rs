use serde::Serialize;

use crate::{RouteError, SizeError};

/// A stretch of one line of a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Place {
    /// The line, from 1.
    pub line: usize,
    /// The first character, from 1. It is just past the end where something is missing.
    pub column: usize,
    /// How many characters are meant.
    pub length: usize,
    /// The line itself. One longer than any row of a maze is cut short.
    pub text: String,
}

/// Why a file is no maze, and where. It serialises flat: `code`, its fields and those of the place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("line {}, column {}: {problem}", place.line, place.column)]
pub struct ReadError {
    /// What is wrong.
    #[serde(flatten)]
    pub problem: Problem,
    /// Where.
    #[serde(flatten)]
    pub place: Place,
}

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "_schema", derive(schemars::JsonSchema))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Problem {
    /// Nothing but blank lines.
    #[error("the file is empty")]
    EmptyFile,
    /// Neither a size line nor rows.
    #[error("this is not a maze file; one begins with its columns and rows, such as 7 5")]
    NotAMaze,
    /// Rows with no proper size line above them.
    #[error("the rows need a size line of two numbers above them; they fit {columns} {rows}")]
    NoSizeLine {
        /// The cells of the first row.
        columns: usize,
        /// The rows found.
        rows: usize,
    },
    /// The size line gives the rows first.
    #[error("the size line gives columns first; these rows fit {columns} {rows}")]
    SwappedSize {
        /// The cells of each row.
        columns: usize,
        /// The rows found.
        rows: usize,
    },
    /// The rows agree with each other, but not with the width in the size line.
    #[error("the size line does not match the rows; they fit {columns} {rows}")]
    WrongSize {
        /// The cells of each row.
        columns: usize,
        /// The rows found.
        rows: usize,
    },
    /// A row with too few or too many cells.
    #[error(
        "the size line asks for {expected} cells a row, but this row has {found} (a spy with his route is one cell)"
    )]
    RowLength {
        /// The width in the size line.
        expected: usize,
        /// The cells of the row.
        found: usize,
    },
    /// The file ends early.
    #[error("the size line asks for {expected} rows, but the file ends after {found}")]
    MissingRows {
        /// The height in the size line.
        expected: usize,
        /// The rows found.
        found: usize,
    },
    /// Something follows the last row.
    #[error("the size line asks for {expected} rows, but the file goes on after them")]
    ExtraRows {
        /// The height in the size line.
        expected: usize,
    },
    /// A character that means nothing.
    #[error("{symbol:?} is not a cell; use . for floor, X wall, & lady, # television and @ spy")]
    UnknownSymbol {
        /// The character.
        symbol: char,
    },
    /// A space or tab before or between cells.
    #[error("a row has no spaces before or between its cells; a free cell is a full stop")]
    SpaceInRow,
    /// A move that follows no spy.
    #[error("the move {symbol} belongs to no spy; a route comes straight after its @")]
    MoveWithoutSpy {
        /// The move.
        symbol: char,
    },
    /// No `&`.
    #[error("the maze has no lady; mark her cell with &")]
    NoLady,
    /// No `#`.
    #[error("the maze has no television; mark its cell with #")]
    NoTelevision,
    /// Another `&`.
    #[error("this is a second lady; the first is on line {first}")]
    SecondLady {
        /// The line of the first.
        first: usize,
    },
    /// Another `#`.
    #[error("this is a second television; the first is on line {first} (a wall is X, not #)")]
    SecondTelevision {
        /// The line of the first.
        first: usize,
    },
    /// The size is out of bounds.
    #[error(transparent)]
    #[serde(untagged)]
    Size(#[from] SizeError),
    /// A route is open or too long.
    #[error(transparent)]
    #[serde(untagged)]
    Route(#[from] RouteError),
}
