//! Looking a turn further than a review does, for a bot that already misses nothing within reach.

use podhradi_game::{Game, History, Seat, Step, Turn};

use crate::solver::{Plan, Task};
use crate::{Cell, Decision, Labyrinth, Place, Push, Solver, View};

/// A decision that gave up collecting in the next turn, had nobody else pushed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Detour {
    /// The index of its step.
    pub step: usize,
    /// A push that would have kept the chance, or `None` if the walk is to blame.
    pub push: Option<Push>,
    /// Where to wait then.
    pub to: Cell,
    /// Where the targets then lie.
    pub goals: Vec<Place>,
}

impl Detour {
    /// Those of `seat`, in the order of play. They show its cards.
    pub fn all(history: &History<Labyrinth>, seat: Seat) -> impl Iterator<Item = Self> {
        let mut game = history.start().clone();
        let steps = history.steps()[..history.cursor()].iter().enumerate();
        steps.filter_map(move |(index, step)| {
            let detour = match *step {
                Step::Decide(played) if game.turn() == Turn::Decide(seat) => {
                    Self::of(&game.view(Some(seat)), index, played)
                }
                _ => None,
            };
            step.play(&mut game, &mut ()).ok().and(detour)
        })
    }

    fn of(view: &View<'_>, step: usize, played: Decision) -> Option<Self> {
        let (push, to) = match played {
            Decision::Push(played) => {
                let pawn = view.pawn(view.turn());
                let [first, _] = plan(view, None, &[pawn], 2)?.turns[..] else {
                    return None;
                };
                let mut board = view.board().clone();
                board.slide(played);
                let reach = board.reachable(board.carry(played.arrow(), pawn));
                if plan(view, Some(played), &reach, 1).is_some() {
                    return None;
                }
                (Some(first.push), first.to)
            }
            Decision::Walk { to } => {
                let reach = view.board().reachable(view.pawn(view.turn()));
                let mut goals = view.target_places(view.turn()).filter_map(Place::cell);
                if goals.any(|goal| reach.contains(&goal)) || plan(view, None, &[to], 1).is_some() {
                    return None;
                }
                (None, plan(view, None, &reach, 1)?.start)
            }
        };
        let mut board = view.board().clone();
        if let Some(push) = push {
            board.slide(push);
        }
        let goals = view.places_on(&board, view.turn()).collect();
        Some(Self {
            step,
            push,
            to,
            goals,
        })
    }
}

/// A plan of up to `turns` for the player to act, from any of `starts` once `push` is made.
fn plan(view: &View<'_>, push: Option<Push>, starts: &[Cell], turns: usize) -> Option<Plan> {
    let mut board = view.board().clone();
    if let Some(push) = push {
        board.slide(push);
    }
    let task = Task {
        board: &board,
        starts,
        goals: &view.places_on(&board, view.turn()).collect::<Vec<_>>(),
        last_push: push.map(Push::arrow).or(view.last_push()),
    };
    Solver::new().max_turns(turns).plan(&task).ok()
}
