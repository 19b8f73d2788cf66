//! The built-in players.

mod conventional;

use podhradi_game::Player;

use crate::Ludo;
use conventional::{Habit, Random};

pub(crate) const NAMES: &[&str] = &[
    "random",
    "leader",
    "straggler",
    "hunter",
    "finisher",
    "cautious",
];

pub(crate) fn built_in(name: &str) -> Option<Box<dyn Player<Ludo>>> {
    Some(match name {
        "random" => Box::new(Random),
        "leader" => Box::new(Habit(conventional::leader)),
        "straggler" => Box::new(Habit(conventional::straggler)),
        "hunter" => Box::new(Habit(conventional::hunter)),
        "finisher" => Box::new(Habit(conventional::finisher)),
        "cautious" => Box::new(Habit(conventional::cautious)),
        _ => return None,
    })
}
