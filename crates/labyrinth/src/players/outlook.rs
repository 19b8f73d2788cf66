//! What one more turn could reach, now or after the others have pushed.

use arrayvec::ArrayVec;
use podhradi_game::Chance;

use crate::bitboard::{Grid, Lane, Marks, Openings};
use crate::bits::Bits;
use crate::view::SEATS;
use crate::{Arrow, Board, Tile};

/// The tiles as someone is about to push them.
#[derive(Clone, Copy)]
pub(super) struct Outlook<'a, const WORDS: usize> {
    grid: &'a Grid<WORDS>,
    openings: Openings<WORDS>,
    spare: Tile,
    last_push: Option<Arrow>,
}

/// One guess at what the other players will push.
pub(super) struct Future<'a, const WORDS: usize> {
    lanes: ArrayVec<&'a Lane<WORDS>, SEATS>,
    outlook: Outlook<'a, WORDS>,
}

impl<'a, const WORDS: usize> Outlook<'a, WORDS> {
    pub fn new(grid: &'a Grid<WORDS>, board: &Board, last_push: Option<Arrow>) -> Self {
        Self {
            grid,
            openings: Openings::of(board),
            spare: board.spare(),
            last_push,
        }
    }

    /// The tiles that `pawn` can end its turn on.
    pub fn within_a_turn(&self, pawn: Bits<WORDS>) -> Marks<WORDS> {
        let mut tiles = Marks::NONE;
        for lane in self.grid.lanes_after(self.last_push) {
            let cells = self.flood_any_rotation(lane, lane.carry_pawns(pawn));
            let before = lane.reversed().carry_marks(Marks {
                cells,
                spare: false,
            });
            tiles.cells |= before.cells;
            tiles.spare |= before.spare;
        }
        tiles
    }

    /// The cells from which a pawn can end its turn on one of `goals`.
    fn a_turn_away(&self, goals: Marks<WORDS>) -> Bits<WORDS> {
        let mut pawns = Bits::NONE;
        for lane in self.grid.lanes_after(self.last_push) {
            let cells = self.flood_any_rotation(lane, lane.carry_marks(goals).cells);
            pawns |= lane.reversed().carry_pawns(cells);
        }
        pawns
    }

    fn flood_any_rotation(&self, lane: &Lane<WORDS>, from: Bits<WORDS>) -> Bits<WORDS> {
        let pushed = self.openings.pushed(lane, self.spare);
        let mut cells = self.grid.flood(&pushed, from);
        if self.grid.touched(&pushed, cells).meets(lane.entry) {
            for tile in self.spare.rotations().skip(1) {
                cells |= self.grid.flood(&pushed.with(lane.entry, tile), from);
            }
        }
        cells
    }

    /// Guesses at `pushes` random pushes in a row. The first takes each lane in turn.
    pub fn futures(
        &self,
        count: usize,
        pushes: usize,
        mut chance: Chance,
    ) -> Vec<Future<'a, WORDS>> {
        let choices = self.grid.lanes.len() - 1;
        let offset = chance.below(choices);
        let guess = |index: usize| {
            let (mut outlook, mut lanes) = (*self, ArrayVec::new());
            let mut choice = (offset + index) % choices;
            for _ in 0..pushes {
                let lane = self.grid.lanes_after(outlook.last_push).nth(choice);
                let lane = lane.expect("only one lane is barred");
                let tile = outlook.spare.turned_times(chance.below(4));
                outlook.spare = outlook.openings.tile(lane.exit);
                outlook.openings = outlook.openings.pushed(lane, tile);
                outlook.last_push = Some(lane.arrow);
                lanes.push(lane);
                choice = chance.below(choices);
            }
            Future { lanes, outlook }
        };
        (0..count).map(guess).collect()
    }
}

impl<const WORDS: usize> Future<'_, WORDS> {
    fn carry_marks(&self, marks: Marks<WORDS>) -> Marks<WORDS> {
        let lanes = self.lanes.iter();
        lanes.fold(marks, |marks, lane| lane.carry_marks(marks))
    }

    /// How many of `tiles` a pawn left at `pawn` could choose among in its next turn.
    pub fn count_within_a_turn(&self, pawn: Bits<WORDS>, tiles: Marks<WORDS>) -> u32 {
        let lanes = self.lanes.iter();
        let pawn = lanes.fold(pawn, |pawn, lane| lane.carry_pawns(pawn));
        let within = self.outlook.within_a_turn(pawn);
        within.shared(self.carry_marks(tiles))
    }

    /// Where to leave a pawn now so that its next turn can end on one of `goals`.
    pub fn a_turn_away(&self, goals: Marks<WORDS>) -> Bits<WORDS> {
        let pawns = self.outlook.a_turn_away(self.carry_marks(goals));
        let undone = self.lanes.iter().rev();
        undone.fold(pawns, |pawns, lane| lane.reversed().carry_pawns(pawns))
    }
}
