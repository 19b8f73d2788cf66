//! Keeping games finite: players who all wait for the others would never finish.

use podhradi_game::Game;

use crate::board::Layout;
use crate::node::Node;
use crate::{Decision, Ludo, Square};

/// After so many rolls strong players only race. Helicopters can trade captures for ever.
const PATIENCE: u32 = 4_000;

/// Whether a decision is a pass, or a retreat that meets nothing.
#[inline]
pub(super) fn is_idle(layout: &Layout, node: &Node, decision: Decision, after: &Node) -> bool {
    let seat = node.hand.seat;
    let is_untouched =
        |other| other == seat || node.ground(layout, other) == after.ground(layout, other);
    match decision {
        Decision::Pass => !node.hand.holds_six(layout),
        Decision::Move(retreat) => {
            retreat.to < retreat.from
                && layout.square(seat, retreat.to) == Square::Plain
                && (0..layout.seats).all(is_untouched)
        }
    }
}

/// The chance of winning that idling must gain for `champion` to do it. It grows once a game has
/// had the rolls that bring every piece home undisturbed.
pub(crate) fn toll(layout: &Layout, rolls: u32) -> f32 {
    let squares = (layout.seats * layout.pieces * usize::from(layout.lap)) as f32;
    let lateness = rolls as f32 * layout.pace() / squares;
    (0.002 + 0.001 * lateness * lateness).min(0.2)
}

/// The decisions that a strong player weighs, each with what it leads to. Unless the player
/// `may_idle`, that is none of the idle ones while some move gains ground.
pub(super) fn worth_weighing(game: &Ludo, may_idle: bool) -> impl Iterator<Item = (usize, Node)> {
    let (layout, node, decisions) = (game.layout(), Node::of(game), game.decisions());
    let ground = move |node: &Node| node.ground(layout, game.hand.seat);
    let outcomes = move || {
        decisions
            .iter()
            .map(move |&decision| node.after(layout, decision))
    };
    let may_idle = may_idle || !outcomes().any(|after| ground(&after) > ground(&node));
    let race_to = (game.rolls() > PATIENCE).then(|| outcomes().map(|after| ground(&after)).max());
    let outcomes = outcomes().enumerate();
    outcomes.filter(move |(index, after)| match race_to.flatten() {
        Some(most) => ground(after) == most,
        None => may_idle || !is_idle(layout, &node, decisions[*index], after),
    })
}

impl Layout {
    /// How far one roll gets, on average.
    pub(super) fn pace(&self) -> f32 {
        let forward = self.rules.steps().map(|step| f32::from(step.max(0)));
        (forward.sum::<f32>() / self.rules.die.len() as f32).max(0.05)
    }
}
