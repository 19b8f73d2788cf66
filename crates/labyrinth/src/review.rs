//! Looking back at a game: the turns in which a target was within reach, and was missed.

use podhradi_game::{Game, History, Illegal, Record, Seat, Step, Turn};
use serde::{Deserialize, Serialize};

use crate::{Cell, Decision, Labyrinth, Phase, Place, Push, Target, View};

/// What could have gone better in a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// In the order of play.
    pub misses: Vec<Miss>,
}

/// A turn that could have ended on a target, and did not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Miss {
    /// The index of the step that let it go: the push, or the walk if the push would have done.
    pub step: usize,
    /// Whose turn it was.
    pub seat: Seat,
    /// What was within reach.
    pub target: Target,
    /// A push that would have opened the way, or `None` if the one played did.
    pub push: Option<Push>,
    /// Where to walk then.
    pub to: Cell,
}

impl Review {
    /// Reviews a record. While the game goes on, a miss that would show a secret card is left out.
    pub fn of(record: &Record<Labyrinth>) -> Result<Self, Illegal> {
        let mut history = History::from_record(record.clone()).map_err(|_| Illegal)?;
        history.seek(0);
        let mut misses = Vec::new();
        for (step, played) in record.steps.iter().enumerate() {
            if let (Step::Decide(decision), Turn::Decide(seat)) = (played, history.game().turn()) {
                misses.extend(miss(history.game(), step, seat, *decision));
            }
            history.redo(&mut ())?;
        }
        let end = history.game().view(None);
        if end.phase() != Phase::Over && end.options().secret_cards {
            misses.retain(|miss| match miss.target {
                Target::Treasure(card) => end.collected(miss.seat).contains(&card),
                Target::Home => true,
            });
        }
        Ok(Self { misses })
    }

    /// The turns that `seat` lost, one for each miss.
    pub fn loss(&self, seat: Seat) -> usize {
        self.misses.iter().filter(|miss| miss.seat == seat).count()
    }
}

fn miss(game: &Labyrinth, step: usize, seat: Seat, played: Decision) -> Option<Miss> {
    let view = game.view(Some(seat));
    let (push, (target, to)) = match played {
        Decision::Walk { to } if view.target_places(seat).any(|at| at == Place::Cell(to)) => {
            return None;
        }
        Decision::Walk { .. } => (None, within_reach(&view, None)?),
        Decision::Push(push) if within_reach(&view, Some(push)).is_some() => return None,
        Decision::Push(_) => (view.board().pushes(view.barred()))
            .find_map(|push| Some((Some(push), within_reach(&view, Some(push))?)))?,
    };
    Some(Miss {
        step,
        seat,
        target,
        push,
        to,
    })
}

/// A target to which the player to act can walk after `push`, and where it then lies.
fn within_reach(view: &View<'_>, push: Option<Push>) -> Option<(Target, Cell)> {
    let seat = view.turn();
    let (mut board, mut pawn) = (view.board().clone(), view.pawn(seat));
    if let Some(push) = push {
        board.slide(push);
        pawn = board.carry(push.arrow(), pawn);
    }
    let reach = board.reachable(pawn);
    let mut targets = view.targets(seat).iter().zip(view.places_on(&board, seat));
    targets.find_map(|(&target, place)| {
        Some((target, place.cell().filter(|cell| reach.contains(cell))?))
    })
}
