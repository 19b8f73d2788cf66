use podhradi_game::{Game, Step};
use serde::{Deserialize, Serialize};

use crate::setup::Seated;
use crate::{
    Board, BoardError, Cell, Labyrinth, Move, Options, Phase, Place, RuleSet, Setup, Tile, Treasure,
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
