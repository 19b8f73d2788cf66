//! The built-in players.

mod champion;
mod conventional;
mod expert;
mod features;
mod lookahead;
mod network;
mod odds;
pub mod training;
mod weights;

use podhradi_game::{Game, Player};

pub use champion::winning_chances;
pub use expert::Expert;
pub use weights::{Weights, WeightsError};

use crate::board::Board;
use crate::{Decision, Ludo, Square};
use champion::Champion;
use conventional::{Habit, Random};
use lookahead::Node;

pub(crate) const NAMES: &[&str] = &[
    "random",
    "leader",
    "straggler",
    "hunter",
    "finisher",
    "cautious",
    "expert",
    "champion",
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
        "champion" => Box::new(Champion::default()),
        _ => return None,
    })
}

/// After so many rolls strong players only race. Helicopters can trade captures for ever.
const PATIENCE: u32 = 4_000;

/// The decisions that a strong player weighs. While some move gains ground, that leaves out a pass
/// and a retreat that meets nothing: players who all wait for the others would never finish.
fn worth_weighing(game: &Ludo) -> impl Iterator<Item = usize> {
    let (layout, seat, decisions) = (game.layout(), game.hand.seat, game.decisions());
    let ground = move |board: &Board| -> u32 {
        board
            .pieces(layout, seat)
            .iter()
            .map(|piece| u32::from(piece.at))
            .sum()
    };
    let ground_after =
        move |&decision: &Decision| ground(&Node::of(game).after(layout, decision).board);
    let idles = move |decision: Decision| match decision {
        Decision::Pass => !game.hand.holds_six(layout),
        Decision::Move(retreat) => {
            retreat.to < retreat.from
                && layout.square(seat, retreat.to) == Square::Plain
                && !game.board.try_out(layout, seat, retreat).captured_opponent
        }
    };
    let (before, grounds) = (ground(&game.board), || decisions.iter().map(ground_after));
    let may_idle = !grounds().any(|after| after > before);
    let race_to = (game.rolls() > PATIENCE).then(|| grounds().max()).flatten();
    (0..decisions.len()).filter(move |&index| match race_to {
        Some(most) => ground_after(&decisions[index]) == most,
        None => may_idle || !idles(decisions[index]),
    })
}
