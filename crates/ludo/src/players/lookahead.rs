//! Looking ahead over the dice, as backgammon programs do: each roll is answered with the move
//! that looks best at once, and the results are averaged.

use podhradi_game::{MAX_SEATS, Seat};

use crate::board::{Board, Hand, Layout, Next, Roll};
use crate::decision::Decisions;
use crate::{Decision, Ludo};

/// Each seat's chance to be the next with every piece home.
pub(super) type Chances = [f32; MAX_SEATS];

/// A judgement of a game without looking ahead.
pub(super) trait Evaluation {
    fn chances(&self, layout: &Layout, node: &Node) -> Chances;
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

/// A game without its bookkeeping.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) board: Board,
    pub(super) hand: Hand,
    /// The seat whose last move brought its last piece home.
    pub(super) winner: Option<Seat>,
}

impl Node {
    pub(super) fn of(game: &Ludo) -> Self {
        Self {
            board: game.board,
            hand: game.hand,
            winner: None,
        }
    }

    pub(super) fn after(&self, layout: &Layout, decision: Decision) -> Self {
        let mut node = *self;
        let next = node.hand.decide(layout, &mut node.board, decision, &mut ());
        if node.board.is_all_home(layout, node.hand.seat) {
            node.winner = Some(node.hand.seat);
        } else {
            node.hand_on(layout, next);
        }
        node
    }

    fn hand_on(&mut self, layout: &Layout, next: Next) {
        self.hand.roll = Roll::default();
        self.hand.hand_on(layout, next);
        while self.board.is_all_home(layout, self.hand.seat) {
            self.hand.hand_on(layout, Next::OtherSeat);
        }
    }
}

/// What a roll leads to.
pub(super) struct Reply {
    pub(super) node: Node,
    /// Its evaluation, if choosing the move needed one.
    pub(super) chances: Option<Chances>,
    pub(super) had_no_move: bool,
}

pub(super) struct Lookahead<'a, E> {
    layout: &'a Layout,
    evaluation: &'a E,
    decisions: Decisions,
    /// Rolls and evaluations so far.
    work: usize,
}

impl<'a, E: Evaluation> Lookahead<'a, E> {
    pub(super) fn new(layout: &'a Layout, evaluation: &'a E) -> Self {
        Self {
            layout,
            evaluation,
            decisions: layout.decisions(),
            work: 0,
        }
    }

    pub(super) fn work(&self) -> usize {
        self.work
    }

    /// The chances after `depth` more rolls.
    pub(super) fn chances(&mut self, node: &Node, depth: usize) -> Chances {
        if depth == 0 || node.winner.is_some() {
            self.work += 1;
            return judge(self.layout, self.evaluation, node);
        }
        let die = &self.layout.rules.die;
        let mut total = [0.0; MAX_SEATS];
        // Most faces that move nothing lead to one and the same position.
        let mut after_pass: Option<(Hand, Chances)> = None;
        for &face in die {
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
            total = std::array::from_fn(|seat| total[seat] + chances[seat]);
        }
        total.map(|sum| sum / die.len() as f32)
    }

    /// Rolls a face of the die, and plays what looks best for the roller.
    pub(super) fn reply(&mut self, node: &Node, face: i8) -> Reply {
        let (layout, seat) = (self.layout, node.hand.seat);
        let mut node = *node;
        let roll = layout.roll(face).copied().unwrap_or_default();
        let next = node
            .hand
            .throw(layout, &node.board, roll, &mut self.decisions, &mut ());
        self.work += 1;
        let (node, chances) = match *self.decisions {
            [] => {
                node.hand_on(layout, next);
                (node, None)
            }
            [forced] => (node.after(layout, forced), None),
            [first, ref others @ ..] => {
                self.work += 1 + others.len();
                let mut best = node.after(layout, first);
                let mut best_chances = judge(layout, self.evaluation, &best);
                for &decision in others {
                    let after = node.after(layout, decision);
                    let chances = judge(layout, self.evaluation, &after);
                    if chances[seat] > best_chances[seat] {
                        (best, best_chances) = (after, chances);
                    }
                }
                (best, Some(best_chances))
            }
        };
        Reply {
            node,
            chances,
            had_no_move: next != Next::Decide,
        }
    }
}

/// The evaluation, or the certainty of a game that is won.
pub(super) fn judge(layout: &Layout, evaluation: &impl Evaluation, node: &Node) -> Chances {
    match node.winner {
        Some(winner) => std::array::from_fn(|seat| f32::from(seat == winner)),
        None => evaluation.chances(layout, node),
    }
}
