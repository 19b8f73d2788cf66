//! Opponents for people, from a small child's equal up to `champion`. A weak one does not move at
//! random: it has a habit, and overlooks the reasons to break it.

use podhradi_game::{Chance, Game, Player};

use super::features::Index;
use super::lookahead::{Evaluation, best_at_a_glance};
use super::stalling::worth_weighing;
use super::{Champion, Expert, Weights};
use crate::node::Node;
use crate::{Decision, Ludo};

/// The features that take a look over one's shoulder, or at the squares ahead.
const FORESIGHT: [Index; 10] = [
    Index::Danger,
    Index::DangerNow,
    Index::Pursued,
    Index::Aim,
    Index::OwnTank,
    Index::Brink,
    Index::Stalked,
    Index::Exposed,
    Index::LineDanger,
    Index::LinePursued,
];

pub(super) struct LevelPlayer {
    /// The chance of giving a thought to a piece other than the one that habit picks.
    looks_around: f64,
    /// The chance of seeing, in a decision, what may happen next.
    looks_ahead: f64,
    /// The chance of judging it as `champion` would at a glance. Without this the last step of the
    /// ladder would be too high wherever `expert` is weak.
    has_a_flair: f64,
    expert: Expert,
    champion: Champion,
}

impl LevelPlayer {
    /// For levels 1 to 4.
    pub(super) fn new(level: usize) -> Self {
        let (looks_around, looks_ahead, has_a_flair) = [
            (0.4, 0.0, 0.0),
            (0.58, 0.25, 0.0),
            (0.76, 0.55, 0.2),
            (0.92, 0.9, 0.4),
        ][level - 1];
        Self {
            looks_around,
            looks_ahead,
            has_a_flair,
            expert: Expert::default(),
            champion: Champion::default(),
        }
    }

    fn judgement(&mut self, game: &Ludo, chance: &mut Chance) -> &dyn Evaluation {
        let insight = chance.fraction();
        if insight < self.has_a_flair {
            return self.champion.evaluation(game);
        }
        let evaluation = self.expert.evaluation_for(game);
        evaluation.weights = Weights::default().0;
        if insight >= self.looks_ahead {
            FORESIGHT
                .iter()
                .for_each(|&index| evaluation.weights[index] = 0.0);
        }
        evaluation
    }
}

/// The position of the piece that a child reaches for: it brings a new piece out, and otherwise
/// leaves nobody behind, unless that would plainly set it back.
fn habit(game: &Ludo) -> Option<u8> {
    let (layout, node, seat) = (game.layout(), Node::of(game), game.hand.seat);
    let gains = |&decision: &Decision| {
        node.after(layout, decision).ground(layout, seat) > node.ground(layout, seat)
    };
    let moves = game
        .decisions()
        .iter()
        .copied()
        .filter(gains)
        .filter_map(Decision::as_move);
    moves.map(|candidate| candidate.from).min()
}

impl Player<Ludo> for LevelPlayer {
    fn choose(&mut self, game: &&Ludo, decisions: &[Decision], chance: &mut Chance) -> usize {
        if decisions.len() == 1 {
            return 0;
        }
        let looks_around = self.looks_around;
        let judgement = self.judgement(game, chance);
        let (habit, mut piece) = (habit(game), None);
        let mut is_seen = false;
        let noticed = worth_weighing(game, false).filter(|(index, after): &(usize, Node)| {
            let from = decisions[*index].as_move().map(|candidate| candidate.from);
            // A piece's moves are listed together, and are noticed together.
            if piece.replace(from) != Some(from) {
                is_seen = from == habit || chance.fraction() < looks_around;
            }
            is_seen || after.winner.is_some()
        });
        let best = best_at_a_glance(game, judgement, noticed);
        best.or_else(|| best_at_a_glance(game, judgement, worth_weighing(game, false)))
            .unwrap_or(0)
    }
}
