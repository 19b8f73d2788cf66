//! A player for any rules, who weighs the features of each decision's true outcome.

use podhradi_game::{Chance, Game, Player};

use super::Weights;
use super::feature_extractor::FeatureExtractor;
use super::features::Features;
use super::lookahead::{Chances, Evaluation, best_at_a_glance, softmax};
use super::odds::Odds;
use super::stalling::worth_weighing;
use crate::board::Layout;
use crate::node::Node;
use crate::{Decision, Kind, Ludo, Setup};

/// The `expert` player, with weights of one's own.
#[derive(Default)]
pub struct Expert {
    weights: Weights,
    /// Kept for as long as the games have one setup.
    evaluation: Option<(Setup, Box<ExpertEvaluation>)>,
}

impl Expert {
    /// An expert who plays by `weights`.
    pub fn new(weights: Weights) -> Self {
        Self {
            weights,
            evaluation: None,
        }
    }

    pub(super) fn evaluation_for(&mut self, game: &Ludo) -> &mut ExpertEvaluation {
        self.evaluation.take_if(|(known, evaluation)| {
            known != game.setup()
                || !kinds(game).all(|kind| evaluation.odds.spots.kinds.contains(&kind))
        });
        let fresh = || {
            let odds = Odds::new(game.layout(), &kinds(game).collect::<Vec<_>>());
            let weights = self.weights.0;
            (
                game.setup().clone(),
                Box::new(ExpertEvaluation { weights, odds }),
            )
        };
        &mut self.evaluation.get_or_insert_with(fresh).1
    }
}

/// The kind of every piece. A position may have some that its rules never hand out.
pub(super) fn kinds(game: &Ludo) -> impl Iterator<Item = Kind> {
    (0..game.seats()).flat_map(|seat| game.pieces(seat).iter().map(|piece| piece.kind))
}

impl Player<Ludo> for Expert {
    fn choose(&mut self, game: &&Ludo, decisions: &[Decision], _: &mut Chance) -> usize {
        if decisions.len() == 1 {
            return 0;
        }
        best_at_a_glance(game, self.evaluation_for(game), worth_weighing(game, false)).unwrap_or(0)
    }
}

/// Weights at work on one layout.
pub(super) struct ExpertEvaluation {
    pub(super) weights: Features,
    pub(super) odds: Odds,
}

impl Evaluation for ExpertEvaluation {
    fn chances(&self, layout: &Layout, node: &Node) -> Chances {
        softmax(FeatureExtractor::new(layout, &self.odds, node, |_| ()).scores(&self.weights))
    }

    fn cost(&self, layout: &Layout) -> usize {
        let pieces = layout.seats * layout.pieces;
        let special = if self.odds.spots.kinds.len() > 1 {
            100
        } else {
            0
        };
        // On a line every piece is chased by all that are behind it.
        let chases = if layout.is_ring { 0 } else { 45 * layout.seats };
        70 + special + chases + 10 * pieces + pieces * pieces / 2
    }
}
