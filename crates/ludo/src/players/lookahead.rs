//! Looking ahead over the dice, as backgammon programs do: each roll is answered with the move
//! that looks best at once, and the results are averaged.

use podhradi_game::{MAX_SEATS, Seat};

use super::stalling::is_idle;
use crate::Ludo;
use crate::board::Layout;
use crate::decision::Decisions;
use crate::node::{Face, Faces, Node, faces};

/// Each seat's chance to be the next with every piece home.
pub(crate) type Chances = [f32; MAX_SEATS];

/// A judgement of a game without looking ahead.
pub(crate) trait Evaluation: Send + Sync {
    fn chances(&self, layout: &Layout, node: &Node) -> Chances;

    /// About how many nanoseconds a unit of [`Lookahead::work`] takes. Budgets are counted in
    /// these and never by a clock, so play is the same on any machine.
    fn cost(&self, layout: &Layout) -> usize;
}

/// Shares in proportion to e^score. The limit of (1 + x/n)^n stands in for `exp`, which is slower
/// and differs between machines.
pub(super) fn softmax<const N: usize>(scores: [f32; N]) -> [f32; N] {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    let mut shares = scores.map(|score| (1.0 + (score - best) / 256.0).max(0.0));
    for _ in 0..8 {
        // Flushed to zero, since subnormal numbers are very slow.
        shares = shares.map(|share| if share > 1e-15 { share * share } else { 0.0 });
    }
    let total: f32 = shares.iter().sum();
    shares.map(|share| share / total)
}

/// What a roll leads to.
#[derive(Clone, Copy)]
pub(super) struct Reply {
    pub(super) node: Node,
    /// Its evaluation, if choosing the move needed one.
    pub(super) chances: Option<Chances>,
    pub(super) had_no_move: bool,
}

pub(crate) struct Lookahead<'a> {
    layout: &'a Layout,
    evaluation: &'a dyn Evaluation,
    faces: Faces,
    decisions: Decisions,
    /// The chance that an idle decision must gain to be chosen.
    pub(super) toll: f32,
    /// Rolls and evaluations so far.
    work: usize,
}

impl<'a> Lookahead<'a> {
    pub(crate) fn new(layout: &'a Layout, evaluation: &'a dyn Evaluation, toll: f32) -> Self {
        Self {
            layout,
            evaluation,
            faces: faces(layout),
            decisions: layout.decisions(),
            toll,
            work: 0,
        }
    }

    pub(crate) fn work(&self) -> usize {
        self.work
    }

    /// By how much the work grows with each further roll.
    pub(crate) fn branching(&self) -> usize {
        self.faces.len().max(2)
    }

    /// The chances after `depth` more rolls.
    pub(crate) fn chances(&mut self, node: &Node, depth: usize) -> Chances {
        if depth == 0 || node.winner.is_some() {
            self.work += 1;
            return judge(self.layout, self.evaluation, node);
        }
        self.mean(node, depth, |_, _, _| ())
    }

    /// The same for a game that goes on and a `depth` of 1 or more. `each` hears every face's part.
    #[inline]
    pub(super) fn mean(
        &mut self,
        node: &Node,
        depth: usize,
        mut each: impl FnMut(i16, &Node, &Chances),
    ) -> Chances {
        let mut total = [0.0; MAX_SEATS];
        // Most faces that move nothing lead to one and the same position.
        let mut after_pass = None;
        for index in 0..self.faces.len() {
            let face = self.faces[index];
            let reply = self.reply(node, face);
            let chances = match (reply.chances, after_pass) {
                (Some(chances), _) if depth == 1 => chances,
                (_, Some((hand, chances))) if reply.had_no_move && hand == reply.node.hand => {
                    chances
                }
                _ => self.chances(&reply.node, depth - 1),
            };
            if reply.had_no_move {
                after_pass = Some((reply.node.hand, chances));
            }
            each(face.roll.value, &reply.node, &chances);
            total = std::array::from_fn(|seat| total[seat] + face.sides * chances[seat]);
        }
        total.map(|sum| sum / self.layout.rules.die.len() as f32)
    }

    /// Rolls a face of the die, and plays what looks best for the roller.
    fn reply(&mut self, node: &Node, face: Face) -> Reply {
        let (layout, seat) = (self.layout, node.hand.seat);
        let node = node.thrown(layout, face.roll, &mut self.decisions);
        self.work += 1;
        let (node, chances) = match *self.decisions {
            [] => (node, None),
            [forced] => (node.after(layout, forced), None),
            _ => {
                self.work += self.decisions.len();
                let (mut best, mut best_chances, mut most) = (node, None, f32::MIN);
                for &decision in self.decisions.iter() {
                    let after = node.after(layout, decision);
                    let chances = judge(layout, self.evaluation, &after);
                    let is_tolled = is_idle(layout, &node, decision, &after);
                    let worth = chances[seat] - if is_tolled { self.toll } else { 0.0 };
                    if worth > most || best_chances.is_none() {
                        (best, best_chances, most) = (after, Some(chances), worth);
                    }
                }
                (best, best_chances)
            }
        };
        Reply {
            node,
            chances,
            had_no_move: self.decisions.is_empty(),
        }
    }
}

/// The evaluation, or the certainty of a game that is won.
pub(crate) fn judge(layout: &Layout, evaluation: &dyn Evaluation, node: &Node) -> Chances {
    node.winner
        .map_or_else(|| evaluation.chances(layout, node), won_by)
}

pub(crate) fn won_by(winner: Seat) -> Chances {
    std::array::from_fn(|seat| f32::from(seat == winner))
}

/// The index that goes with the outcome that looks best for the seat to decide.
pub(super) fn best_at_a_glance(
    game: &Ludo,
    evaluation: &dyn Evaluation,
    outcomes: impl Iterator<Item = (usize, Node)>,
) -> Option<usize> {
    let chance = |after| judge(game.layout(), evaluation, &after)[game.hand.seat];
    let rated = outcomes.map(|(index, after)| (index, chance(after)));
    let best = rated.max_by(|one, other| one.1.total_cmp(&other.1));
    best.map(|(index, _)| index)
}
