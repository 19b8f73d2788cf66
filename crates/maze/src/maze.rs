use std::fmt;

use serde::Serialize;

use crate::{Cell, Patrol, Spy};

/// The most columns, and the most rows, of any maze.
pub const MAX_SIDE: usize = 2048;

/// The most columns, and the most rows, that the contest accepts.
pub(crate) const CONTEST_SIDE: usize = 80;

/// A maze that keeps every rule of the file format: one lady, one television, closed routes and
/// one thing a cell.
///
/// It displays as a file in the contest's exact format, so `to_string` saves it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// Row by row.
    pub(crate) walls: Vec<bool>,
    pub(crate) lady: Cell,
    pub(crate) television: Cell,
    /// In the reading order of their homes.
    pub(crate) spies: Vec<Spy>,
}

/// Why no maze can have a size.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "_schema", derive(schemars::JsonSchema))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum SizeError {
    /// Fewer than two cells.
    #[error("a maze needs at least two cells, for the lady and the television")]
    TooSmall,
    /// A side is beyond the limit.
    #[error("a maze can have at most {limit} columns and {limit} rows")]
    TooLarge {
        /// The most columns or rows.
        limit: usize,
    },
}

pub(crate) fn check_size(width: usize, height: usize, max_side: usize) -> Result<(), SizeError> {
    let limit = max_side.min(MAX_SIDE);
    if width.max(height) > limit {
        Err(SizeError::TooLarge { limit })
    } else if width * height < 2 {
        Err(SizeError::TooSmall)
    } else {
        Ok(())
    }
}

impl Maze {
    /// A maze with only the lady, top left, and the television, bottom right.
    pub fn empty(width: usize, height: usize) -> Result<Self, SizeError> {
        check_size(width, height, MAX_SIDE)?;
        Ok(Self {
            width,
            height,
            walls: vec![false; width * height],
            lady: Cell::new(0, 0),
            television: Cell::new(width as i32 - 1, height as i32 - 1),
            spies: Vec::new(),
        })
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// Where the lady starts.
    pub fn lady(&self) -> Cell {
        self.lady
    }

    /// Where she is going.
    pub fn television(&self) -> Cell {
        self.television
    }

    /// The spies, in the order of the file.
    pub fn spies(&self) -> &[Spy] {
        &self.spies
    }

    /// The spy whose home is `cell`.
    pub fn spy_at(&self, cell: Cell) -> Option<Spy> {
        self.spy_rank(cell).ok().map(|rank| self.spies[rank])
    }

    /// Whether `cell` is on the board.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        (cell.x as usize) < self.width && (cell.y as usize) < self.height
    }

    /// Whether a wall stands on `cell`. There is none off the board.
    #[inline]
    pub fn is_wall(&self, cell: Cell) -> bool {
        self.contains(cell) && self.walls[self.index(cell)]
    }

    /// Every cell of the board, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (width, height) = (self.width as i32, self.height as i32);
        (0..height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
    }

    /// A number of steps, from 2 to 24, after which every spy is at home again.
    pub fn period(&self) -> usize {
        let lengths = self.spies.iter().map(|spy| spy.patrol.moves().len());
        let present = lengths.fold(0u16, |present, length| present | 1 << length);
        let has = |length: usize| present >> length & 1 == 1;
        let twos = [8, 4].into_iter().find(|&length| has(length)).unwrap_or(2);
        if has(6) { 3 * twos } else { twos }
    }

    #[inline]
    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.y as usize * self.width + cell.x as usize
    }

    pub(crate) fn set_wall(&mut self, cell: Cell, wall: bool) {
        let index = self.index(cell);
        self.walls[index] = wall;
    }

    /// The place in `spies` that the spy from `home` has, or else would get.
    pub(crate) fn spy_rank(&self, home: Cell) -> Result<usize, usize> {
        let order = |spy: &Spy| spy.home.reading_order();
        self.spies
            .binary_search_by_key(&home.reading_order(), order)
    }

    /// Adds a spy, or gives the one who is there a new route.
    pub(crate) fn post_spy(&mut self, spy: Spy) {
        self.set_wall(spy.home, false);
        match self.spy_rank(spy.home) {
            Ok(rank) => self.spies[rank] = spy,
            Err(rank) => self.spies.insert(rank, spy),
        }
    }

    /// Every spy who can ever be on `cell`, and a few more.
    pub(crate) fn spies_near(&self, cell: Cell) -> impl Iterator<Item = Spy> {
        (-Patrol::REACH..=Patrol::REACH).flat_map(move |down| {
            let (y, across) = (cell.y + down, Patrol::REACH - down.abs());
            let (Ok(first) | Err(first)) = self.spy_rank(Cell::new(cell.x - across, y));
            let row = self.spies[first..].iter().copied();
            row.take_while(move |spy| spy.home.y == y && spy.home.x <= cell.x + across)
        })
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}\r\n", self.width, self.height)?;
        let mut spies = self.spies.iter().peekable();
        for cell in self.cells() {
            match spies.next_if(|spy| spy.home == cell) {
                Some(spy) => write!(out, "@{}", spy.patrol)?,
                None if cell == self.lady => out.write_str("&")?,
                None if cell == self.television => out.write_str("#")?,
                None if self.is_wall(cell) => out.write_str("X")?,
                None => out.write_str(".")?,
            }
            if cell.x as usize == self.width - 1 {
                out.write_str("\r\n")?;
            }
        }
        Ok(())
    }
}
