use serde::{Deserialize, Serialize};

/// A place on the board or, since a route may leave the board, beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Cell {
    /// The column, from 0 at the left.
    pub x: i32,
    /// The row, from 0 at the top.
    pub y: i32,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The neighbour in `direction`.
    #[inline]
    #[must_use]
    pub fn step(self, direction: Direction) -> Self {
        // Tables, because a branch on a direction cannot be predicted.
        const ACROSS: &[i32; 4] = &[-1, 1, 0, 0];
        const DOWN: &[i32; 4] = &[0, 0, -1, 1];
        let (x, y) = (ACROSS[direction as usize], DOWN[direction as usize]);
        Self::new(self.x.wrapping_add(x), self.y.wrapping_add(y))
    }

    /// The direction in which `neighbour` lies, if it is one step away.
    pub fn direction_to(self, neighbour: Self) -> Option<Direction> {
        let mut directions = Direction::ALL.into_iter();
        directions.find(|&direction| self.step(direction) == neighbour)
    }

    pub(crate) fn distance(self, other: Self) -> usize {
        self.x.abs_diff(other.x) as usize + self.y.abs_diff(other.y) as usize
    }

    /// Sorts cells as a file lists them.
    pub(crate) fn reading_order(self) -> (i32, i32) {
        (self.y, self.x)
    }
}

/// One move of the lady or of a spy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Direction {
    /// `<`
    Left,
    /// `>`
    Right,
    /// `^`
    Up,
    /// `v`
    Down,
}

impl Direction {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// How a file writes the move.
    pub fn symbol(self) -> char {
        ['<', '>', '^', 'v'][self as usize]
    }

    /// The move that `symbol` stands for. A capital `V` is taken too.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '<' => Some(Self::Left),
            '>' => Some(Self::Right),
            '^' => Some(Self::Up),
            'v' | 'V' => Some(Self::Down),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn opposite(self) -> Self {
        Self::from_bits(self as usize ^ 1)
    }

    /// The direction whose place in [`ALL`](Self::ALL) is the lowest two bits.
    #[inline]
    pub(crate) fn from_bits(bits: usize) -> Self {
        match bits & 3 {
            0 => Self::Left,
            1 => Self::Right,
            2 => Self::Up,
            _ => Self::Down,
        }
    }
}
