//! Perfect play for two, by value iteration over every position.

mod error;
mod graph;
mod position_index;
mod size;

use std::sync::Arc;

use podhradi_game::{Chance, Game, Player};

use crate::board::{Hand, Layout};
use crate::node::Node;
use crate::players::{Chances, Evaluation, judge};
use crate::{Decision, Ludo, Setup};
use error::MOST_POSITIONS;
pub use error::Unsolvable;
use graph::Graph;
use position_index::PositionIndex;
pub(crate) use size::estimate;

/// A `max_rolls` beyond this is taken never to be reached.
const DISTANT_LIMIT: u32 = 2_000;
/// Values differ by less than this only through rounding.
const TIE: f64 = 1e-6;

/// The exact chances of every position of a game for two. A draw counts as half. It is cheap to
/// clone, and as a [`Player`] it is `perfect`.
///
/// ```
/// use podhradi_ludo::{Draft, Solution};
///
/// let setup = Draft::from_toml(b"track = 10\npieces = ['normal']")?.setup(0, 2)?;
/// let solution = Solution::find(&setup, |_| true)?;
/// assert_eq!(solution.positions(), 111);
/// assert!((0.5..0.6).contains(&solution.first()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Solution(Arc<ValueTable>);

pub(crate) struct ValueTable {
    setup: Setup,
    positions: PositionIndex,
    /// Each state that a turn can be in before a roll.
    hands: Vec<Hand>,
    /// The first seat's chance less the second's, as [`Graph`] numbers them.
    leads: Vec<f32>,
    first: f32,
}

impl Solution {
    /// Solves a game, which takes some seconds for each million positions. `go_on` hears the share
    /// that is done about every millisecond, and false stops the work. A game that is too large is
    /// refused at once.
    pub fn find(setup: &Setup, mut go_on: impl FnMut(f64) -> bool) -> Result<Self, Unsolvable> {
        let layout = setup.layout();
        if layout.seats != 2 {
            return Err(Unsolvable::Players {
                players: layout.seats,
            });
        }
        let size = estimate(layout);
        if size > MOST_POSITIONS {
            return Err(Unsolvable::TooLarge { positions: size });
        }
        let mut report = |done| go_on(done).then_some(()).ok_or(Unsolvable::Stopped);
        let positions = PositionIndex::list(layout, &mut |done| report(0.05 * done))?;
        let mut graph = Graph::new(layout, &positions, &mut |done| report(0.05 + 0.25 * done))?;
        let start = graph.state_of(&Node::of(&Ludo::new(setup))) as usize;
        let limit = layout.rules.max_rolls;
        let (leads, limited) = if limit <= DISTANT_LIMIT {
            let leads = graph.settle(&mut |done| report(0.3 + 0.2 * done))?;
            (
                leads,
                Some(graph.within(limit, &mut |done| report(0.5 + 0.5 * done))?[start]),
            )
        } else {
            (graph.settle(&mut |done| report(0.3 + 0.7 * done))?, None)
        };
        let (first, hands) = (limited.unwrap_or(leads[start]), graph.into_hands());
        Ok(Self(Arc::new(ValueTable {
            setup: setup.clone(),
            positions,
            hands,
            leads,
            first,
        })))
    }

    /// The chance of the player who begins.
    pub fn first(&self) -> f64 {
        f64::from(self.0.first).midpoint(1.0)
    }

    /// In how many ways the pieces can stand before anybody has won.
    pub fn positions(&self) -> u64 {
        self.0.positions.count() as u64
    }

    /// Whether `max_rolls` is so low that it may end a game. [`Solution::first`] allows for that,
    /// but the chances of other positions are those of a game without the limit.
    pub fn is_cut_short(&self) -> bool {
        self.0.setup.rules().max_rolls() <= DISTANT_LIMIT
    }

    /// For each of the game's decisions, its maker's chance. `None` if the game has other rules,
    /// or pieces that these never hand out.
    pub fn chances(&self, game: &Ludo) -> Option<Vec<f64>> {
        let (layout, node) = (game.layout(), Node::of(game));
        if !self.is_for(game) {
            return None;
        }
        let chance = |&decision: &Decision| {
            let after = node.after(layout, decision);
            let is_known = after.winner.is_some() || self.0.lead(layout, &after).is_some();
            is_known.then(|| judge(layout, &*self.0, &after)[node.hand.seat].into())
        };
        game.decisions().iter().map(chance).collect()
    }

    /// Whether it is the solution of the rules that `game` is played under.
    pub fn is_for(&self, game: &Ludo) -> bool {
        game.seats() == 2 && game.rules() == self.0.setup.rules()
    }

    pub(crate) fn evaluation(&self) -> &dyn Evaluation {
        &*self.0
    }
}

impl ValueTable {
    fn lead(&self, layout: &Layout, node: &Node) -> Option<f32> {
        let hand = graph::plainest(layout, node.hand);
        let hand = self.hands.iter().position(|&known| known == hand)?;
        let position = self.positions.number(layout, &node.board)?;
        Some(self.leads[graph::state(&self.positions, hand, position) as usize])
    }
}

impl Evaluation for ValueTable {
    fn chances(&self, layout: &Layout, node: &Node) -> Chances {
        let (lead, mut chances) = (self.lead(layout, node).unwrap_or(0.0), Chances::default());
        (chances[0], chances[1]) = (lead.midpoint(1.0), (-lead).midpoint(1.0));
        chances
    }

    fn cost(&self, _: &Layout) -> usize {
        100
    }
}

impl Player<Ludo> for Solution {
    /// Of equally good decisions it takes the one that gains most ground, or a sure win could be
    /// put off for ever. In a game that it has not solved, that is all it goes by.
    fn choose(&mut self, game: &&Ludo, decisions: &[Decision], _: &mut Chance) -> usize {
        let chances = self
            .chances(game)
            .unwrap_or_else(|| vec![0.0; decisions.len()]);
        let best = chances.iter().copied().fold(0.0, f64::max);
        let (layout, node) = (game.layout(), Node::of(game));
        let equals = (0..decisions.len()).filter(|&index| chances[index] >= best - TIE);
        let ground = |&index: &usize| {
            node.after(layout, decisions[index])
                .ground(layout, node.hand.seat)
        };
        equals.max_by_key(ground).unwrap_or(0)
    }
}

impl std::fmt::Debug for Solution {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter
            .debug_struct("Solution")
            .field("setup", &self.0.setup)
            .finish_non_exhaustive()
    }
}

/// The number of positions, by listing them.
#[cfg(test)]
pub(crate) fn count(layout: &Layout) -> usize {
    PositionIndex::list(layout, &mut |_| Ok(())).map_or(0, |positions| positions.count())
}
