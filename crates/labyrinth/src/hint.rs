use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use crate::solver::{PUSHES_PER_POLL, Task};
use crate::{Cell, Decision, Move, Phase, Place, Solver, View};

/// Little enough for a web request, and enough for nearly any position on the usual board.
const MAX_PUSHES: u32 = 2_000_000;

/// The fewest turns to a player's target, if nobody else were to push.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// Where to end the turn under way, if its push is already made.
    pub walk: Option<Cell>,
    /// The whole turns after that. There are none if `walk` ends on the target.
    pub turns: Vec<Move>,
}

impl Hint {
    /// The plan as decisions, starting with the one to make now.
    pub fn decisions(&self) -> impl Iterator<Item = Decision> {
        let walk = self.walk.map(|to| Decision::Walk { to });
        let turns = self.turns.iter().flat_map(|turn| turn.decisions());
        walk.into_iter().chain(turns)
    }
}

impl View<'_> {
    /// A shortest plan for the player to act. There is none if the viewer may not see their
    /// target, or if a fixed amount of work does not find one.
    pub fn hint(&self) -> Option<Hint> {
        let goals: Vec<_> = self.target_places(self.turn()).collect();
        if goals.is_empty() {
            return None;
        }
        let pawn = self.pawn(self.turn());
        let must_walk = self.phase() == Phase::Walk;
        let mut starts = vec![pawn];
        if must_walk {
            starts = self.board().reachable(pawn);
            starts.sort_by_key(|cell| cell.distance(pawn));
            if let Some(&to) = starts.iter().find(|&&to| goals.contains(&Place::Cell(to))) {
                return Some(Hint {
                    walk: Some(to),
                    turns: Vec::new(),
                });
            }
        }
        let task = Task {
            board: self.board(),
            starts: &starts,
            goals: &goals,
            last_push: self.last_push(),
        };
        let polls = AtomicU32::new(0);
        let spent = || polls.fetch_add(1, Relaxed) >= MAX_PUSHES / PUSHES_PER_POLL;
        let plan = Solver::new().stop_when(&spent).plan(&task).ok()?;
        Some(Hint {
            walk: must_walk.then_some(plan.start),
            turns: plan.turns,
        })
    }
}
