use std::ops::RangeInclusive;

use podhradi_game::Illegal;
use serde::{Deserialize, Serialize};

use crate::{Arrow, BoardError, Cell, Place, Push, Tile, Treasure};

pub(crate) const MAX_CELLS: usize = 15 * 15;

/// The tiles, the spare and the treasures on them. It is small, so a preview clones it.
///
/// ```
/// use podhradi_labyrinth::{Arrow, Board, Cell, Side};
///
/// let rows = ["┌─┬─┐", "│││││", "├─┬─┤", "│││││", "└─┴─┘"];
/// let mut board = Board::new(&rows, '─'.try_into()?)?;
/// let arrow = Arrow { side: Side::Left, line: 1 };
/// board.push(arrow.with(board.spare()))?;
/// let pawn = board.carry(arrow, Cell::new(1, 4));
/// assert_eq!(board.reachable(pawn), [Cell::new(1, 0)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Board {
    size: u8,
    /// Row by row, then filler.
    tiles: [Tile; MAX_CELLS],
    spare: Tile,
    treasures: [Option<Place>; Treasure::COUNT],
}

impl Board {
    /// A board's size is an odd number in this range.
    pub const SIZES: RangeInclusive<usize> = 5..=15;

    /// A board with no treasures, from rows of box-drawing characters.
    pub fn new(rows: &[impl AsRef<str>], spare: Tile) -> Result<Self, BoardError> {
        let size = rows.len();
        let checked_size = Self::check_size(size)?;
        let mut all = Vec::with_capacity(size * size);
        for (row, text) in rows.iter().enumerate() {
            for glyph in text.as_ref().chars() {
                all.push(Tile::try_from(glyph)?);
            }
            let tiles = all.len() - row * size;
            if tiles != size {
                return Err(BoardError::NotSquare { row, tiles, size });
            }
        }
        Ok(Self::from_tiles(checked_size, &all, spare))
    }

    pub(crate) fn check_size(size: usize) -> Result<u8, BoardError> {
        if Self::SIZES.contains(&size) && size % 2 == 1 {
            Ok(size as u8)
        } else {
            Err(BoardError::BoardSize { size })
        }
    }

    /// From a checked size and that many rows of tiles.
    pub(crate) fn from_tiles(size: u8, row_by_row: &[Tile], spare: Tile) -> Self {
        let mut tiles = [Tile::STRAIGHT; MAX_CELLS];
        tiles[..row_by_row.len()].copy_from_slice(row_by_row);
        Self {
            size,
            tiles,
            spare,
            treasures: [None; Treasure::COUNT],
        }
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        Cell::all(self.size)
    }

    /// Every arrow, barred or not.
    pub fn arrows(&self) -> impl Iterator<Item = Arrow> + Clone + use<> {
        Arrow::all(self.size)
    }

    /// The tile at `cell`.
    ///
    /// # Panics
    /// If `cell` is off the board.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        assert!(cell.is_within(self.size), "{cell} is off the board");
        self.tiles[cell.index(self.size)]
    }

    /// The tile that goes in next.
    pub fn spare(&self) -> Tile {
        self.spare
    }

    /// The rows as box-drawing characters.
    pub fn rows(&self) -> Vec<String> {
        let size = usize::from(self.size);
        let rows = self.tiles.chunks(size).take(size);
        rows.map(|row| row.iter().map(|&tile| char::from(tile)).collect())
            .collect()
    }

    /// The treasures on the board and the spare, in order of id.
    pub fn treasures(&self) -> impl Iterator<Item = (Treasure, Place)> {
        Treasure::all().filter_map(|treasure| Some((treasure, self.find(treasure)?)))
    }

    /// The treasure on the tile at `place`.
    pub fn treasure_at(&self, place: Place) -> Option<Treasure> {
        Treasure::all().find(|&treasure| self.find(treasure) == Some(place))
    }

    /// Where `treasure` is, unless it has left the game or was never in it.
    pub fn find(&self, treasure: Treasure) -> Option<Place> {
        self.treasures[treasure.id()]
    }

    pub(crate) fn check_cell(&self, cell: Cell) -> Result<Cell, BoardError> {
        let Cell { row, column } = cell;
        let within = cell.is_within(self.size).then_some(cell);
        within.ok_or(BoardError::OffBoard { row, column })
    }

    pub(crate) fn put(&mut self, treasure: Treasure, place: Place) -> Result<(), BoardError> {
        if let Place::Cell(cell) = place {
            self.check_cell(cell)?;
        }
        if self.treasure_at(place).is_some() {
            let treasure = treasure.id();
            return Err(BoardError::SharedTile { treasure });
        }
        self.treasures[treasure.id()] = Some(place);
        Ok(())
    }

    pub(crate) fn remove(&mut self, treasure: Treasure) {
        self.treasures[treasure.id()] = None;
    }

    /// Every push but those at `barred`.
    pub(crate) fn pushes(&self, barred: Option<Arrow>) -> impl Iterator<Item = Push> + use<> {
        let rotations = self.spare.rotations();
        self.arrows()
            .filter(move |&arrow| Some(arrow) != barred)
            .flat_map(move |arrow| rotations.clone().map(move |tile| arrow.with(tile)))
    }

    /// Slides a line, with its treasures. The line must be one that slides, and the tile must be
    /// the spare, turned any way. Which push is barred is for the game to say.
    pub fn push(&mut self, push: Push) -> Result<(), Illegal> {
        let is_spare = self.spare.rotations().any(|tile| tile == push.tile);
        if !is_spare || !push.arrow().exists(self.size) {
            return Err(Illegal);
        }
        self.slide(push);
        Ok(())
    }

    /// [`Board::push`] without its checks.
    pub(crate) fn slide(&mut self, push: Push) {
        let arrow = push.arrow();
        let mut moving = push.tile;
        let mut next = Some(arrow.entry(self.size));
        while let Some(cell) = next {
            std::mem::swap(&mut moving, &mut self.tiles[cell.index(self.size)]);
            next = cell.neighbour(push.side.opposite(), self.size);
        }
        self.spare = moving;
        for place in self.treasures.iter_mut().flatten() {
            *place = arrow.carry_tile(*place, self.size);
        }
    }

    /// Where a push at `arrow` takes a pawn. One that is pushed off lands on the inserted tile.
    pub fn carry(&self, arrow: Arrow, pawn: Cell) -> Cell {
        arrow.carry_pawn(pawn, self.size)
    }

    /// Where a push at `arrow` takes the tile at `place`.
    pub fn follow(&self, arrow: Arrow, place: Place) -> Place {
        arrow.carry_tile(place, self.size)
    }
}

/// A board as it is stored.
#[derive(Serialize, Deserialize)]
struct Written {
    rows: Vec<String>,
    spare: Tile,
    treasures: [Option<Place>; Treasure::COUNT],
}

impl From<Board> for Written {
    fn from(board: Board) -> Self {
        Self {
            rows: board.rows(),
            spare: board.spare,
            treasures: board.treasures,
        }
    }
}

impl TryFrom<Written> for Board {
    type Error = BoardError;

    fn try_from(written: Written) -> Result<Self, BoardError> {
        let mut board = Self::new(&written.rows, written.spare)?;
        for (treasure, place) in Treasure::all().zip(written.treasures) {
            if let Some(place) = place {
                board.put(treasure, place)?;
            }
        }
        Ok(board)
    }
}
