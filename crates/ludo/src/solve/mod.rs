//! Perfect play for two, by value iteration over every position.

mod ending;
mod error;
mod graph;
mod position_index;
mod size;

use std::sync::{Arc, OnceLock};

use podhradi_game::{Chance, Game, Player};

use crate::board::{Hand, Layout};
use crate::node::Node;
use crate::players::{Chances, Evaluation};
use crate::{AdviceError, Decision, Ludo, Setup};
use ending::Ending;
use error::MOST_POSITIONS;
pub use error::Unsolvable;
use graph::{Graph, WON};
use position_index::PositionIndex;
pub(crate) use size::estimate;

/// With more rolls left than this, the limit is taken to change nothing, unless games are long.
const DISTANT_LIMIT: u32 = 2_000;
/// Long games take many sweeps to settle. They hardly last so many rolls for each sweep.
const ROLLS_A_SWEEP: u32 = 5;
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
    is_cut_short: bool,
    /// Worked out at once if the limit is near from the start, and otherwise if a game gets there.
    ending: OnceLock<Option<Ending>>,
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
        let share = if limit <= DISTANT_LIMIT { 0.2 } else { 0.7 };
        let (leads, sweeps) = graph.settle(&mut |done| report(0.3 + share * done))?;
        let (mut first, mut ending) = (leads[start], OnceLock::new());
        let is_cut_short = limit <= DISTANT_LIMIT.max(ROLLS_A_SWEEP * sweeps);
        if is_cut_short {
            let (found, limited) = Ending::find(&mut graph, limit, &mut |done| {
                report(0.3 + share + (0.7 - share) * done)
            })?;
            (first, ending) = (limited[start], Some(found).into());
        }
        let hands = graph.into_hands();
        Ok(Self(Arc::new(ValueTable {
            setup: setup.clone(),
            positions,
            hands,
            leads,
            first,
            is_cut_short,
            ending,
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

    /// Whether `max_rolls` is so low that it may end a game.
    pub(crate) fn is_cut_short(&self) -> bool {
        self.0.is_cut_short
    }

    /// Refuses rules under which it could not play a whole game exactly.
    pub fn check_playable(&self) -> Result<(), Unsolvable> {
        let limit = self.0.setup.rules().max_rolls();
        match self.0.ending.get() {
            // Games hardly outlast the horizon, so twice that keeps them away from the limit.
            Some(Some(ending)) if !ending.is_kept() && limit < 2 * ending.horizon => {
                Err(Unsolvable::NearTheLimit)
            }
            _ => Ok(()),
        }
    }

    /// For each of the game's decisions, its maker's chance with the rolls that are left.
    pub fn chances(&self, game: &Ludo) -> Result<Vec<f64>, AdviceError> {
        let leads = self.0.leads_with(game.rules().max_rolls() - game.rolls());
        self.chances_by(leads.ok_or(Unsolvable::NearTheLimit)?, game)
    }

    fn chances_by(&self, leads: &[f32], game: &Ludo) -> Result<Vec<f64>, AdviceError> {
        let (layout, node) = (game.layout(), Node::of(game));
        if !self.is_for(game) {
            return Err(AdviceError::OtherPieces);
        }
        let chance = |&decision: &Decision| {
            let after = node.after(layout, decision);
            let lead = match after.winner {
                Some(winner) => WON[winner],
                None => {
                    leads[self
                        .0
                        .state(layout, &after)
                        .ok_or(AdviceError::OtherPieces)?]
                }
            };
            Ok((WON[node.hand.seat] * lead).midpoint(1.0).into())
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
    fn leads_with(&self, rolls_left: u32) -> Option<&[f32]> {
        if rolls_left > DISTANT_LIMIT && !self.is_cut_short {
            return Some(&self.leads);
        }
        let find = || {
            let go_on = &mut |_| Ok(());
            let mut graph = Graph::new(self.setup.layout(), &self.positions, go_on).ok()?;
            Some(Ending::find(&mut graph, DISTANT_LIMIT, go_on).ok()?.0)
        };
        let ending = self.ending.get_or_init(find).as_ref()?;
        match rolls_left < ending.horizon {
            true => ending.leads(rolls_left),
            false => Some(&self.leads),
        }
    }

    fn state(&self, layout: &Layout, node: &Node) -> Option<usize> {
        let hand = graph::plainest(layout, node.hand);
        let hand = self.hands.iter().position(|&known| known == hand)?;
        let position = self.positions.number(layout, &node.board)?;
        Some(graph::state(&self.positions, hand, position) as usize)
    }
}

impl Evaluation for ValueTable {
    fn chances(&self, layout: &Layout, node: &Node) -> Chances {
        let lead = self.state(layout, node).map_or(0.0, |it| self.leads[it]);
        let mut chances = Chances::default();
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
            .or_else(|_| self.chances_by(&self.0.leads, game))
            .unwrap_or_else(|_| vec![0.0; decisions.len()]);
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
