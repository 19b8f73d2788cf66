//! A player for any rules, who weighs the features of each decision's true outcome.

use podhradi_game::{Chance, Player};

use super::features::{Features, Survey};
use super::lookahead::{Chances, Evaluation, Node, judge, softmax};
use super::odds::Odds;
use super::{Weights, worth_weighing};
use crate::board::Layout;
use crate::{Decision, Ludo, Setup};

/// The `expert` player, with weights of one's own.
#[derive(Default)]
pub struct Expert {
    weights: Weights,
    /// Kept for as long as the games have one setup.
    scales: Option<(Setup, Box<Scales>)>,
}

impl Expert {
    /// An expert who plays by `weights`.
    pub fn new(weights: Weights) -> Self {
        Self {
            weights,
            scales: None,
        }
    }

    pub(super) fn scales_for(&mut self, setup: &Setup) -> &Scales {
        self.scales.take_if(|(known, _)| known != setup);
        let fresh = || {
            (
                setup.clone(),
                Box::new(Scales::new(setup.layout(), self.weights.clone())),
            )
        };
        &self.scales.get_or_insert_with(fresh).1
    }
}

impl Player<Ludo> for Expert {
    fn choose(&mut self, game: &&Ludo, decisions: &[Decision], _: &mut Chance) -> usize {
        if decisions.len() == 1 {
            return 0;
        }
        let (layout, node) = (game.layout(), Node::of(game));
        let scales = self.scales_for(game.setup());
        let rated = worth_weighing(game).map(|index| {
            let chances = judge(layout, scales, &node.after(layout, decisions[index]));
            (chances[node.hand.seat], index)
        });
        rated
            .max_by(|one, other| one.0.total_cmp(&other.0))
            .map_or(0, |(_, index)| index)
    }
}

/// Weights at work on one layout.
pub(super) struct Scales {
    pub(super) weights: Weights,
    odds: Odds,
}

impl Scales {
    pub(super) fn new(layout: &Layout, weights: Weights) -> Self {
        Self {
            weights,
            odds: Odds::new(layout),
        }
    }

    fn weigh(&self, layout: &Layout, node: &Node, survey: &Survey<'_>) -> Chances {
        let score = |features: &Features| -> f32 {
            features
                .iter()
                .zip(&self.weights.0)
                .map(|(feature, weight)| feature * weight)
                .sum()
        };
        let certainty = certainty(survey);
        softmax(std::array::from_fn(|seat| {
            let is_playing = seat < layout.seats && !node.board.is_all_home(layout, seat);
            if is_playing {
                certainty * score(&survey.seats[seat])
            } else {
                f32::MIN
            }
        }))
    }

    /// One step of gradient descent on the cross-entropy with `target`.
    pub(super) fn learn(&mut self, layout: &Layout, node: &Node, target: &Chances, rate: f32) {
        let survey = Survey::new(layout, &self.odds, node);
        let chances = self.weigh(layout, node, &survey);
        for (seat, features) in survey.seats.iter().enumerate() {
            let step = rate * certainty(&survey) * (target[seat] - chances[seat]);
            self.weights
                .0
                .iter_mut()
                .zip(features)
                .for_each(|(weight, feature)| *weight += step * feature);
        }
    }
}

/// Luck grows with the root of the rolls to come, so an early lead means less than a late one.
fn certainty(survey: &Survey<'_>) -> f32 {
    1.0 / (survey.horizon + 6.0).sqrt()
}

impl Evaluation for Scales {
    fn chances(&self, layout: &Layout, node: &Node) -> Chances {
        self.weigh(layout, node, &Survey::new(layout, &self.odds, node))
    }
}
