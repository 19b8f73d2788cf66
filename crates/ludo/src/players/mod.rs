//! The built-in players.

mod adviser;
mod champion;
mod conventional;
mod expert;
mod feature_extractor;
mod features;
mod fitting;
mod habit;
mod journey;
mod levels;
mod lookahead;
mod network;
mod network_cache;
mod odds;
mod probe;
mod selfplay;
mod shipped_networks;
mod spots;
mod stalling;
pub mod training;
mod vector;
mod weights;

use podhradi_game::Player;

pub use adviser::{AdviceError, Adviser};
pub use champion::{Champion, winning_chances};
pub use expert::Expert;
pub(crate) use lookahead::{Chances, Evaluation, Lookahead, judge, won_by};
pub use network::{Network, NetworkError};
pub use network_cache::Practice;
#[cfg(target_arch = "wasm32")]
pub use shipped_networks::FETCH_NETWORK;
pub(crate) use spots::Spots;
pub(crate) use stalling::toll;
pub use training::Training;
pub use weights::{Weights, WeightsError};

use crate::Ludo;
use conventional::{Habit, Random};
use levels::LevelPlayer;

pub(crate) const NAMES: &[&str] = &[
    "random",
    "leader",
    "straggler",
    "hunter",
    "finisher",
    "cautious",
    "expert",
    "champion",
    "level-1",
    "level-2",
    "level-3",
    "level-4",
    "level-5",
];

pub(crate) fn built_in(name: &str) -> Option<Box<dyn Player<Ludo>>> {
    Some(match name {
        "random" => Box::new(Random),
        "leader" => Box::new(Habit(conventional::leader)),
        "straggler" => Box::new(Habit(conventional::straggler)),
        "hunter" => Box::new(Habit(conventional::hunter)),
        "finisher" => Box::new(Habit(conventional::finisher)),
        "cautious" => Box::new(Habit(conventional::cautious)),
        "expert" => Box::new(Expert::default()),
        "champion" | "level-5" => Box::new(Champion::default()),
        "level-1" => Box::new(LevelPlayer::new(1)),
        "level-2" => Box::new(LevelPlayer::new(2)),
        "level-3" => Box::new(LevelPlayer::new(3)),
        "level-4" => Box::new(LevelPlayer::new(4)),
        _ => return None,
    })
}
