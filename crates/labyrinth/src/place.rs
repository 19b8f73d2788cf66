use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Side;

/// A square of the board, counted from 0 at the top left. In JSON it is `[row, column]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "[u8; 2]")]
pub struct Cell {
    /// From the top.
    pub row: u8,
    /// From the left.
    pub column: u8,
}

impl Cell {
    /// The cell at `row` and `column`.
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// Whether no push ever moves the tile here.
    pub fn is_fixed(self) -> bool {
        self.row.is_multiple_of(2) && self.column.is_multiple_of(2)
    }

    /// Rows plus columns between two cells.
    pub fn distance(self, other: Self) -> usize {
        usize::from(self.row.abs_diff(other.row)) + usize::from(self.column.abs_diff(other.column))
    }

    /// The next cell towards `side`, unless the board ends there.
    #[inline]
    pub(crate) fn neighbour(self, side: Side, size: u8) -> Option<Self> {
        let Self { row, column } = self;
        let next = match side {
            Side::Top => Self::new(row.wrapping_sub(1), column),
            Side::Right => Self::new(row, column.wrapping_add(1)),
            Side::Bottom => Self::new(row.wrapping_add(1), column),
            Side::Left => Self::new(row, column.wrapping_sub(1)),
        };
        next.is_within(size).then_some(next)
    }

    #[inline]
    pub(crate) fn is_within(self, size: u8) -> bool {
        self.row < size && self.column < size
    }

    /// The cell's number when counting row by row.
    #[inline]
    pub(crate) fn index(self, size: u8) -> usize {
        usize::from(self.row) * usize::from(size) + usize::from(self.column)
    }

    /// Every cell of a board, row by row.
    pub(crate) fn all(size: u8) -> impl Iterator<Item = Self> + Clone {
        (0..size).flat_map(move |row| (0..size).map(move |column| Self::new(row, column)))
    }
}

impl From<[u8; 2]> for Cell {
    fn from([row, column]: [u8; 2]) -> Self {
        Self { row, column }
    }
}

const NOT_A_CELL: &str = "a cell is [row, column], in whole numbers from 0 that fit the board";

/// Scripts may write a whole number as `4.0`. An untagged enum can word its own error.
#[derive(Deserialize)]
#[serde(untagged, expecting = "a cell is [row, column]")]
enum Written {
    Pair([f64; 2]),
}

impl TryFrom<Written> for Cell {
    type Error = &'static str;

    fn try_from(Written::Pair(numbers): Written) -> Result<Self, Self::Error> {
        let whole = numbers.map(|number| number as u8);
        let is_exact = whole.map(f64::from) == numbers;
        is_exact.then_some(whole.into()).ok_or(NOT_A_CELL)
    }
}

impl From<Cell> for [u8; 2] {
    fn from(cell: Cell) -> Self {
        [cell.row, cell.column]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "row {}, column {}", self.row, self.column)
    }
}

/// Where a tile is. In JSON it is `"spare"` or `[row, column]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(
    rename_all = "lowercase",
    expecting = "expected [row, column] or \"spare\""
)]
pub enum Place {
    /// Off the board, waiting to be pushed in.
    Spare,
    /// On the board.
    #[serde(untagged)]
    Cell(Cell),
}

impl Place {
    /// The cell, unless this is the spare.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Spare => None,
            Self::Cell(cell) => Some(cell),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Spare => formatter.write_str("the spare"),
            Self::Cell(cell) => cell.fmt(formatter),
        }
    }
}
