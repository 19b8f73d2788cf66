//! The computer players. None remembers anything between decisions.

mod easy;
mod expert;
mod greedy;
mod level;
mod outlook;

use podhradi_game::{Chance, Player};

use crate::Labyrinth;

pub(crate) const NAMES: &[&str] = &[
    "easy", "greedy", "expert", "level-1", "level-2", "level-3", "level-4", "level-5",
];

pub(crate) fn built_in(name: &str) -> Option<Box<dyn Player<Labyrinth>>> {
    match name {
        "easy" => Some(Box::new(easy::Easy)),
        "greedy" => Some(Box::new(greedy::Greedy)),
        "expert" | "level-5" => Some(Box::new(expert::Expert)),
        _ => Some(Box::new(level::LevelPlayer::named(name)?)),
    }
}

/// The index of the lowest cost, with ties broken at random.
fn cheapest<Cost: Ord>(costs: impl Iterator<Item = Cost>, chance: &mut Chance) -> usize {
    let costs: Vec<_> = costs.collect();
    let lowest = costs.iter().min();
    let tied: Vec<_> = (0..costs.len())
        .filter(|&index| Some(&costs[index]) == lowest)
        .collect();
    tied.get(chance.below(tied.len())).copied().unwrap_or(0)
}
