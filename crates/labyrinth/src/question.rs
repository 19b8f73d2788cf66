//! What a bot is asked.

use podhradi_game::{Game, Seat};
use serde::Serialize;

use crate::{Cell, Decision, Labyrinth, Place, Side, Tile};

#[derive(Serialize)]
struct QuestionPosition<Fields> {
    you: Seat,
    #[serde(flatten)]
    fields: Fields,
}

/// A push and a walk have the same fields, so that one line of a bot can weigh both.
#[derive(Serialize)]
struct QuestionMove {
    side: Option<Side>,
    line: Option<u8>,
    tile: Option<Tile>,
    to: Cell,
    /// In rows and columns, from the nearest cell where the pawn can end this turn to a target.
    distance: usize,
    /// The number of those cells.
    reach: usize,
}

pub(crate) fn question(game: &Labyrinth) -> (impl Serialize, impl Serialize) {
    let you = game.turn().seat().unwrap_or_default();
    let fields = game.view(Some(you)).position(&[]);
    let choices = 0..game.decisions().len();
    let moves: Vec<_> = choices.map(|choice| describe(game, you, choice)).collect();
    (QuestionPosition { you, fields }, moves)
}

fn describe(game: &Labyrinth, you: Seat, choice: usize) -> QuestionMove {
    let view = game.view(Some(you));
    let (board, targets) = (view.board(), view.target_places(you));
    let (push, to, ends, targets): (_, _, Vec<Cell>, Vec<Place>) = match game.decisions()[choice] {
        Decision::Walk { to } => (None, to, vec![to], targets.collect()),
        Decision::Push(push) => {
            let mut after = game.clone();
            after
                .decide(choice, &mut ())
                .expect("it is one of the decisions");
            let ends = after
                .decisions()
                .iter()
                .filter_map(|decision| match *decision {
                    Decision::Walk { to } => Some(to),
                    Decision::Push(_) => None,
                });
            let targets = targets.map(|place| board.follow(push.arrow(), place));
            let to = board.carry(push.arrow(), view.pawn(you));
            (Some(push), to, ends.collect(), targets.collect())
        }
    };
    let targets = targets.into_iter().filter_map(Place::cell);
    let distances = targets.flat_map(|target| ends.iter().map(move |end| end.distance(target)));
    QuestionMove {
        side: push.map(|push| push.side),
        line: push.map(|push| push.line),
        tile: push.map(|push| push.tile),
        to,
        // A target on the spare is further than any on the board.
        distance: distances.min().unwrap_or(2 * usize::from(board.size())),
        reach: ends.len(),
    }
}
