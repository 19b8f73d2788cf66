use serde::{Deserialize, Serialize};

use crate::{Cell, Place, Side, Tile};

/// A place at the board's edge where the spare can go in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Arrow {
    /// The side where the spare goes in.
    pub side: Side,
    /// The row that slides for the left and right sides, otherwise the column. It is odd.
    pub line: u8,
}

impl Arrow {
    /// The arrow at the other end of the line, which would undo a push at this one.
    #[must_use]
    pub fn opposite(self) -> Self {
        Self {
            side: self.side.opposite(),
            ..self
        }
    }

    /// A push of `tile` at this arrow.
    pub fn with(self, tile: Tile) -> Push {
        Push {
            side: self.side,
            line: self.line,
            tile,
        }
    }

    /// Whether a push here moves the tile at `cell`.
    #[inline]
    pub fn moves(self, cell: Cell) -> bool {
        match self.side {
            Side::Left | Side::Right => cell.row == self.line,
            Side::Top | Side::Bottom => cell.column == self.line,
        }
    }

    /// Every arrow of a board, side by side, clockwise from the top.
    pub(crate) fn all(size: u8) -> impl Iterator<Item = Self> + Clone {
        let lines = (1..size).step_by(2);
        Side::ALL
            .into_iter()
            .flat_map(move |side| lines.clone().map(move |line| Self { side, line }))
    }

    pub(crate) fn exists(self, size: u8) -> bool {
        self.line < size && self.line % 2 == 1
    }

    /// Where the spare lands.
    #[inline]
    pub(crate) fn entry(self, size: u8) -> Cell {
        match self.side {
            Side::Top => Cell::new(0, self.line),
            Side::Right => Cell::new(self.line, size - 1),
            Side::Bottom => Cell::new(size - 1, self.line),
            Side::Left => Cell::new(self.line, 0),
        }
    }

    /// Where a push here takes the tile at `place`.
    #[inline]
    pub(crate) fn carry_tile(self, place: Place, size: u8) -> Place {
        match place {
            Place::Spare => Place::Cell(self.entry(size)),
            Place::Cell(cell) if self.moves(cell) => cell
                .neighbour(self.side.opposite(), size)
                .map_or(Place::Spare, Place::Cell),
            Place::Cell(_) => place,
        }
    }

    /// Where a push here takes a pawn at `cell`.
    #[inline]
    pub(crate) fn carry_pawn(self, cell: Cell, size: u8) -> Cell {
        let carried = self.carry_tile(Place::Cell(cell), size);
        carried.cell().unwrap_or(self.entry(size))
    }
}

/// The first half of a turn: the spare, as turned, goes in at an arrow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Push {
    /// The side where the spare goes in.
    pub side: Side,
    /// The row or column that slides.
    pub line: u8,
    /// The spare as turned.
    pub tile: Tile,
}

impl Push {
    /// Where the spare goes in.
    pub fn arrow(self) -> Arrow {
        Arrow {
            side: self.side,
            line: self.line,
        }
    }
}

/// Half a turn. In JSON it is `{"side", "line", "tile"}` or `{"to"}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Decision {
    /// Push the spare in.
    Push(Push),
    /// Walk, or stay by naming the pawn's own cell.
    Walk {
        /// Where the pawn ends.
        to: Cell,
    },
}

/// A whole turn. In JSON it is `{"side", "line", "tile", "to"}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Move {
    /// The push.
    #[serde(flatten)]
    pub push: Push,
    /// Where the pawn ends.
    pub to: Cell,
}

impl Move {
    /// The push, then the walk.
    pub fn decisions(self) -> [Decision; 2] {
        [Decision::Push(self.push), Decision::Walk { to: self.to }]
    }
}
