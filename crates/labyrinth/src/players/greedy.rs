use podhradi_game::{Chance, Player};

use super::cheapest;
use crate::{Cell, Decision, Labyrinth, Place, View};

/// Tries every push, and ends on its treasure or as near to it as it can.
pub(super) struct Greedy;

impl Player<Labyrinth> for Greedy {
    fn choose(&mut self, view: &View<'_>, decisions: &[Decision], chance: &mut Chance) -> usize {
        let targets: Vec<_> = view.target_places(view.turn()).collect();
        let distance = |decision: &Decision| match *decision {
            Decision::Walk { to } => nearest(&[to], targets.iter().copied()),
            Decision::Push(push) => {
                let (mut board, arrow) = (view.board().clone(), push.arrow());
                board.slide(push);
                let reach = board.reachable(board.carry(arrow, view.pawn(view.turn())));
                nearest(&reach, targets.iter().map(|&at| board.follow(arrow, at)))
            }
        };
        cheapest(decisions.iter().map(distance), chance)
    }
}

/// A treasure on the spare is farther than any on the board.
pub(super) fn nearest(cells: &[Cell], targets: impl Iterator<Item = Place>) -> usize {
    let distances = targets
        .filter_map(Place::cell)
        .flat_map(|target| cells.iter().map(move |cell| cell.distance(target)));
    distances.min().unwrap_or(usize::MAX)
}
