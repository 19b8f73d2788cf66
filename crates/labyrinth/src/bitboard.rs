//! The board as sets of cells, for the searches: a push or a step of a flood fill moves whole
//! rows at once.

use crate::bits::Bits;
use crate::{Arrow, Board, Cell, Place, Side, Tile};

/// What depends on the board's size alone.
pub(crate) struct Grid<const WORDS: usize> {
    size: u8,
    /// Cells with a neighbour on their right. It keeps paths from wrapping round the edge.
    has_right: Bits<WORDS>,
    /// In the order of [`Board::arrows`].
    pub lanes: Vec<Lane<WORDS>>,
}

impl<const WORDS: usize> Grid<WORDS> {
    pub fn new(size: u8) -> Self {
        let cells = |belongs: &dyn Fn(Cell) -> bool| {
            let cells = Cell::all(size).filter(|&cell| belongs(cell));
            cells.fold(Bits::NONE, |set, cell| set | Bits::single(cell.index(size)))
        };
        let lane = |arrow: Arrow| Lane {
            arrow,
            cells: cells(&|cell| arrow.moves(cell)),
            entry: Bits::single(arrow.entry(size).index(size)),
            exit: Bits::single(arrow.opposite().entry(size).index(size)),
            stride: match arrow.side {
                Side::Left | Side::Right => 1,
                Side::Top | Side::Bottom => size,
            },
            forward: matches!(arrow.side, Side::Left | Side::Top),
        };
        Self {
            size,
            has_right: cells(&|cell| cell.column + 1 < size),
            lanes: Arrow::all(size).map(lane).collect(),
        }
    }

    pub fn cell(&self, cell: Cell) -> Bits<WORDS> {
        Bits::single(cell.index(self.size))
    }

    pub fn marks(&self, places: impl IntoIterator<Item = Place>) -> Marks<WORDS> {
        let mut marks = Marks::NONE;
        for place in places {
            match place {
                Place::Spare => marks.spare = true,
                Place::Cell(cell) => marks.cells |= self.cell(cell),
            }
        }
        marks
    }

    /// Every lane but the one that would undo `last_push`.
    #[inline]
    pub fn lanes_after(&self, last_push: Option<Arrow>) -> impl Iterator<Item = &Lane<WORDS>> {
        let barred = last_push.map(Arrow::opposite);
        let lanes = self.lanes.iter();
        lanes.filter(move |lane| Some(lane.arrow) != barred)
    }

    /// Everything that is connected to `from`.
    #[inline]
    pub fn flood(&self, openings: &Openings<WORDS>, from: Bits<WORDS>) -> Bits<WORDS> {
        let [top, right, bottom, left] = openings.0;
        let across = right & (left >> 1) & self.has_right;
        let down = bottom & (top >> self.size);
        let mut reach = from;
        loop {
            let mut next = reach | ((reach & across) << 1) | ((reach >> 1) & across);
            next |= ((next & down) << self.size) | ((next >> self.size) & down);
            if !next.meets(!reach) {
                return reach;
            }
            reach = next;
        }
    }

    /// `cells` and every cell that one of their openings faces.
    #[inline]
    pub fn touched(&self, openings: &Openings<WORDS>, cells: Bits<WORDS>) -> Bits<WORDS> {
        let [top, right, bottom, left] = openings.0;
        cells
            | ((cells & top) >> self.size)
            | ((cells & right & self.has_right) << 1)
            | ((cells & bottom) << self.size)
            | (((cells & left) >> 1) & self.has_right)
    }
}

/// A line and the way that it slides.
#[derive(Clone, Copy)]
pub(crate) struct Lane<const WORDS: usize> {
    pub arrow: Arrow,
    pub cells: Bits<WORDS>,
    pub entry: Bits<WORDS>,
    pub exit: Bits<WORDS>,
    stride: u8,
    forward: bool,
}

impl<const WORDS: usize> Lane<WORDS> {
    /// The lane that undoes this one.
    #[inline]
    pub fn reversed(&self) -> Self {
        Self {
            arrow: self.arrow.opposite(),
            entry: self.exit,
            exit: self.entry,
            forward: !self.forward,
            ..*self
        }
    }

    /// Slides the set's cells along the lane. The last falls off, and the first is `inserted`.
    #[inline(always)]
    pub fn slide(&self, set: Bits<WORDS>, inserted: bool) -> Bits<WORDS> {
        let moving = set & self.cells & !self.exit;
        let moved = if self.forward {
            moving << self.stride
        } else {
            moving >> self.stride
        };
        (set & !self.cells) | moved | self.entry.when(inserted)
    }

    #[inline(always)]
    pub fn carry_pawns(&self, pawns: Bits<WORDS>) -> Bits<WORDS> {
        self.slide(pawns, pawns.meets(self.exit))
    }

    #[inline(always)]
    pub fn carry_marks(&self, marks: Marks<WORDS>) -> Marks<WORDS> {
        Marks {
            cells: self.slide(marks.cells, marks.spare),
            spare: marks.cells.meets(self.exit),
        }
    }
}

/// A set of tiles, which unlike pawns can leave the board.
#[derive(Clone, Copy)]
pub(crate) struct Marks<const WORDS: usize> {
    pub cells: Bits<WORDS>,
    pub spare: bool,
}

impl<const WORDS: usize> Marks<WORDS> {
    pub const NONE: Self = Self {
        cells: Bits::NONE,
        spare: false,
    };

    /// How many tiles are in both sets.
    pub fn shared(self, other: Self) -> u32 {
        (self.cells & other.cells).count() + u32::from(self.spare && other.spare)
    }
}

/// For each of [`Side::ALL`], the cells that are open there.
#[derive(Clone, Copy)]
pub(crate) struct Openings<const WORDS: usize>([Bits<WORDS>; 4]);

impl<const WORDS: usize> Openings<WORDS> {
    pub fn of(board: &Board) -> Self {
        let mut openings = Self([Bits::NONE; 4]);
        for (index, cell) in board.cells().enumerate() {
            openings = openings.with(Bits::single(index), board.tile(cell));
        }
        openings
    }

    #[inline(always)]
    fn map(&self, change: impl Fn(Bits<WORDS>, Side) -> Bits<WORDS>) -> Self {
        let [top, right, bottom, left] = self.0;
        Self([
            change(top, Side::Top),
            change(right, Side::Right),
            change(bottom, Side::Bottom),
            change(left, Side::Left),
        ])
    }

    #[inline]
    pub fn tile(&self, cell: Bits<WORDS>) -> Tile {
        Tile::with_openings(|side| self.0[side as usize].meets(cell)).expect("a cell has a tile")
    }

    /// With `tile` on each of `cells`.
    #[inline]
    pub fn with(&self, cells: Bits<WORDS>, tile: Tile) -> Self {
        self.map(|open, side| (open & !cells) | cells.when(tile.is_open(side)))
    }

    /// With solid rock on `cells`.
    #[inline]
    pub fn without(&self, cells: Bits<WORDS>) -> Self {
        self.map(|open, _| open & !cells)
    }

    #[inline]
    pub fn pushed(&self, lane: &Lane<WORDS>, tile: Tile) -> Self {
        self.map(|open, side| lane.slide(open, tile.is_open(side)))
    }
}
