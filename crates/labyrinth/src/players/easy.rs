use podhradi_game::{Chance, Player};

use super::cheapest;
use crate::{Decision, Labyrinth, Place, View};

/// Pushes at random, then takes its treasure if it can, else walks at random.
pub(super) struct Easy;

impl Player<Labyrinth> for Easy {
    fn choose(&mut self, view: &View<'_>, decisions: &[Decision], chance: &mut Chance) -> usize {
        let misses = |decision: &Decision| match *decision {
            Decision::Push(_) => true,
            Decision::Walk { to } => view
                .target_places(view.turn())
                .all(|place| place != Place::Cell(to)),
        };
        cheapest(decisions.iter().map(misses), chance)
    }
}
