use std::ops::RangeInclusive;

use podhradi_game::Chance;

use crate::deal::random_board;
use crate::{Cell, Place, Puzzle, Solver, Tile};

/// Fewer Ts than in a game, since they make nearly every goal easy.
const SHAPES: [Tile; 7] = {
    let (straight, corner) = (Tile::STRAIGHT, Tile::CORNER);
    [
        straight,
        straight,
        straight,
        corner,
        corner,
        corner,
        Tile::TEE,
    ]
};

impl Puzzle {
    /// How many turns a generated puzzle can need.
    pub const TURNS: RangeInclusive<usize> = 1..=4;

    /// A puzzle that the solver has proved to need exactly `turns`, or `None` if that is not
    /// among [`Puzzle::TURNS`]. Its size is 7, or 9 for four turns. A seed gives the same puzzle
    /// on every machine.
    pub fn generate(seed: u64, turns: usize) -> Option<Self> {
        if !Self::TURNS.contains(&turns) {
            return None;
        }
        let chance = &mut Chance::new(Chance::derive_seed(seed, turns as u64));
        // On a board of 7, next to nothing is four turns away.
        let size = if turns < 4 { 7 } else { 9 };
        let cells: Vec<_> = Cell::all(size).collect();
        let solver = Solver::new().max_turns(turns);
        loop {
            let [pawn, goal] = [(); 2].map(|()| cells[chance.below(cells.len())]);
            // A goal close by is seldom hard, and one with a path to it already is no puzzle.
            if pawn.distance(goal) < 3 * turns {
                continue;
            }
            let board = random_board(size, &SHAPES, chance);
            if board.path(pawn, goal).is_some() {
                continue;
            }
            let puzzle = Self::new(board, pawn, Place::Cell(goal)).ok()?;
            if solver.solve(&puzzle).is_ok_and(|plan| plan.len() == turns) {
                return Some(puzzle);
            }
        }
    }
}
