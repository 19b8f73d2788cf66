//! Opponents for people, from a small child's equal up to `champion`. A weak one does not move at
//! random: it has a habit, and overlooks the reasons to break it.

use podhradi_game::{Chance, Game, Player};

use super::features::Index;
use super::idling::worth_weighing;
use super::{Expert, Weights};
use crate::node::Node;
use crate::{Decision, Ludo};

/// The features that take a look over one's shoulder, or at the squares ahead.
const FORESIGHT: [Index; 8] = [
    Index::Danger,
    Index::DangerNow,
    Index::Pursued,
    Index::Aim,
    Index::OwnTank,
    Index::Brink,
    Index::Stalked,
    Index::Exposed,
];

pub(super) struct Child {
    /// The chance of giving a thought to a piece other than the one that habit picks.
    looks_around: f64,
    /// The chance of seeing, in a decision, what may happen next.
    looks_ahead: f64,
    expert: Expert,
}

impl Child {
    /// For levels 1 to 4.
    pub(super) fn at_level(level: usize) -> Self {
        let (looks_around, looks_ahead) =
            [(0.42, 0.0), (0.58, 0.25), (0.76, 0.5), (0.96, 0.95)][level - 1];
        Self {
            looks_around,
            looks_ahead,
            expert: Expert::default(),
        }
    }
}

/// The position of the piece that a child reaches for: it brings a new piece out, and otherwise
/// leaves nobody behind.
fn habit(game: &Ludo) -> Option<u8> {
    let moves = game
        .decisions()
        .iter()
        .filter_map(|decision| decision.as_move());
    moves.map(|candidate| candidate.from).min()
}

impl Player<Ludo> for Child {
    fn choose(&mut self, game: &&Ludo, decisions: &[Decision], chance: &mut Chance) -> usize {
        if decisions.len() == 1 {
            return 0;
        }
        let scales = self.expert.scales_for(game);
        scales.weights = Weights::default().0;
        if chance.fraction() >= self.looks_ahead {
            FORESIGHT
                .iter()
                .for_each(|&index| scales.weights[index] = 0.0);
        }
        let (habit, mut piece) = (habit(game), None);
        let mut is_seen = false;
        let noticed = worth_weighing(game, false).filter(|(index, after): &(usize, Node)| {
            let from = decisions[*index].as_move().map(|candidate| candidate.from);
            // A piece's moves are listed together, and are noticed together.
            if piece.replace(from) != Some(from) {
                is_seen = from == habit || chance.fraction() < self.looks_around;
            }
            is_seen || after.winner.is_some()
        });
        let best = scales.best(game, noticed);
        best.or_else(|| scales.best(game, worth_weighing(game, false)))
            .unwrap_or(0)
    }
}
