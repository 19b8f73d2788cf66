use std::fmt;

use serde::{Deserialize, Serialize};

use crate::BoardError;

/// A side of a tile or of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// Towards row 0.
    Top,
    /// Towards the last column.
    Right,
    /// Towards the last row.
    Bottom,
    /// Towards column 0.
    Left,
}

impl Side {
    /// All four, clockwise from the top.
    pub const ALL: [Self; 4] = [Self::Top, Self::Right, Self::Bottom, Self::Left];

    /// The side across from this one.
    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The side's name in JSON and in saves.
    pub fn name(self) -> &'static str {
        ["top", "right", "bottom", "left"][self as usize]
    }
}

/// A straight, a corner, a T or a crossing, as it is turned. It is written as its box-drawing
/// character, such as `┌`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "char", into = "char")]
pub struct Tile(u8);

/// By openings, with one bit for each of [`Side::ALL`]. Dead ends are not tiles.
const GLYPHS: [char; 16] = [
    ' ', ' ', ' ', '└', ' ', '│', '┌', '├', ' ', '┘', '─', '┴', '┐', '┤', '┬', '┼',
];

impl Tile {
    pub(crate) const STRAIGHT: Self = Self(0b0101);
    pub(crate) const CORNER: Self = Self(0b0011);
    pub(crate) const TEE: Self = Self(0b0111);
    pub(crate) const CROSSING: Self = Self(0b1111);

    /// The tile with these openings, if there are at least two.
    #[inline]
    pub(crate) fn with_openings(is_open: impl Fn(Side) -> bool) -> Option<Self> {
        let bit = |side| u8::from(is_open(side)) << side as u8;
        let bits = bit(Side::Top) | bit(Side::Right) | bit(Side::Bottom) | bit(Side::Left);
        (bits & bits.wrapping_sub(1) != 0).then_some(Self(bits))
    }

    /// Whether a path leaves the tile on `side`.
    #[inline]
    pub fn is_open(self, side: Side) -> bool {
        self.0 >> side as u8 & 1 == 1
    }

    /// The tile after a quarter turn clockwise.
    #[inline]
    #[must_use]
    pub fn turned(self) -> Self {
        Self((self.0 << 1 | self.0 >> 3) & 0b1111)
    }

    pub(crate) fn turned_times(self, quarters: usize) -> Self {
        (0..quarters).fold(self, |tile, _| tile.turned())
    }

    /// Each different way that the tile can lie, clockwise from this one.
    #[inline]
    pub fn rotations(self) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(self), move |tile| {
            Some(tile.turned()).filter(|&next| next != self)
        })
    }
}

impl TryFrom<char> for Tile {
    type Error = BoardError;

    fn try_from(glyph: char) -> Result<Self, BoardError> {
        match GLYPHS.iter().position(|&known| known == glyph) {
            Some(bits) if glyph != ' ' => Ok(Self(bits as u8)),
            _ => Err(BoardError::NotATile { glyph }),
        }
    }
}

impl From<Tile> for char {
    fn from(tile: Tile) -> Self {
        GLYPHS[usize::from(tile.0)]
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(*self).fmt(formatter)
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
