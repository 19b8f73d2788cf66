use std::ops::RangeInclusive;

use podhradi_game::{Chance, Game, Step};
use serde::{Deserialize, Serialize};

use crate::deal::random_board;
use crate::setup::Seated;
use crate::{
    Board, BoardError, Cell, Labyrinth, Move, Options, Phase, Place, RuleSet, Setup, Solver, Tile,
    Treasure,
};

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

/// A lone pawn that must end a turn on a goal tile, which moves with the pushes.
///
/// In JSON it is `{"board": ["┌─┬…", …], "spare": "└", "pawn": [6, 0], "goal": [2, 3]}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Puzzle {
    /// Its only treasure marks the goal.
    board: Board,
    pawn: Cell,
    goal: Place,
}

impl Puzzle {
    /// How many turns a generated puzzle can need.
    pub const TURNS: RangeInclusive<usize> = 1..=4;

    /// A puzzle on the tiles of `board`, whose treasures are left out.
    pub fn new(mut board: Board, pawn: Cell, goal: Place) -> Result<Self, BoardError> {
        board.check_cell(pawn)?;
        Treasure::all().for_each(|treasure| board.remove(treasure));
        // Any treasure would do. Choosing by place varies the picture from puzzle to puzzle.
        let id = goal.cell().map_or(0, |cell| cell.index(board.size()));
        let prize = Treasure::new(id % Treasure::COUNT).expect("it is below the count");
        board.put(prize, goal)?;
        Ok(Self { board, pawn, goal })
    }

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

    /// The board, with one treasure on the goal.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Where the pawn starts.
    pub fn pawn(&self) -> Cell {
        self.pawn
    }

    /// Where the goal's tile starts.
    pub fn goal(&self) -> Place {
        self.goal
    }

    /// The puzzle as a game for one player, who wins by solving it. So it has a history, views,
    /// events and hints like any other. [`Setup::with_turn_limit`] can end it in time.
    pub fn setup(&self) -> Setup {
        Setup {
            options: Options {
                size: self.board.size().into(),
                treasures: 1,
                ..Options::new(RuleSet::Of2015, 1)
            },
            board: self.board.clone(),
            players: vec![Seated {
                at: self.pawn,
                score: 0,
                cards: self.board.treasures().map(|(card, _)| card).collect(),
            }],
            pile: Vec::new(),
            turn: 0,
            phase: Phase::Push,
            last_push: None,
        }
    }

    /// Whether the game's rules allow all of `turns`, and the last is the first to end on the goal.
    pub fn is_solved_by(&self, turns: &[Move]) -> bool {
        Labyrinth::start(&self.setup()).is_ok_and(|mut game| {
            let mut decisions = turns.iter().flat_map(|turn| turn.decisions());
            decisions.all(|decision| Step::Decide(decision).play(&mut game, &mut ()).is_ok())
                && game.winner().is_some()
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object with board, spare, pawn and goal")]
struct Written {
    board: Vec<String>,
    spare: Tile,
    pawn: Cell,
    goal: Place,
}

impl From<Puzzle> for Written {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            board: puzzle.board.rows(),
            spare: puzzle.board.spare(),
            pawn: puzzle.pawn,
            goal: puzzle.goal,
        }
    }
}

impl TryFrom<Written> for Puzzle {
    type Error = BoardError;

    fn try_from(written: Written) -> Result<Self, BoardError> {
        let board = Board::new(&written.board, written.spare)?;
        Self::new(board, written.pawn, written.goal)
    }
}
