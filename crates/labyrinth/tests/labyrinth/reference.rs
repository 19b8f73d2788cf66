//! The plain solver: the oracle of the tests and the baseline of the benchmark. It tries every
//! push in every rotation on the game's own board, and keeps the set of cells the pawn could be on.

use podhradi_labyrinth::{Arrow, Board, Cell, Place, Puzzle};

pub fn fewest_turns(puzzle: &Puzzle, max_turns: usize) -> Option<usize> {
    let (board, pawn, goal) = (puzzle.board(), puzzle.pawn(), puzzle.goal());
    (1..=max_turns).find(|&turns| reaches(board, &[pawn], &[goal], None, turns))
}

/// Whether a pawn on any of `cells` can end turn number `turns` on any of `goals`.
pub fn reaches(
    board: &Board,
    cells: &[Cell],
    goals: &[Place],
    barred: Option<Arrow>,
    turns: usize,
) -> bool {
    if turns == 0 {
        return cells.iter().any(|&cell| goals.contains(&Place::Cell(cell)));
    }
    let mut arrows = board.arrows().filter(|&arrow| Some(arrow) != barred);
    arrows.any(|arrow| {
        let goals: Vec<_> = goals
            .iter()
            .map(|&goal| board.follow(arrow, goal))
            .collect();
        board.spare().rotations().any(|tile| {
            let mut pushed = board.clone();
            pushed.push(arrow.with(tile)).unwrap();
            let mut reach = Vec::new();
            for cell in cells.iter().map(|&cell| board.carry(arrow, cell)) {
                if !reach.contains(&cell) {
                    reach.extend(pushed.reachable(cell));
                }
            }
            reaches(&pushed, &reach, &goals, Some(arrow.opposite()), turns - 1)
        })
    })
}
