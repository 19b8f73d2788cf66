//! Where each roll can lead from each state, and the values that follow from that.
//!
//! A state is a position with the hand that is about to roll. The engine finds its successors
//! once, and they are kept as numbers, which makes a sweep over all states many times quicker.

use std::hint::select_unpredictable;

use super::error::{Report, Unsolvable};
use super::position_index::PositionIndex;
use crate::board::{Hand, Layout, Roll};
use crate::decision::Decisions;
use crate::node::{Faces, Node, faces};

/// The states in which the first seat and the second have won come before all others.
pub(super) const WON: [f32; 2] = [1.0, -1.0];
/// Marks the last successor of a face.
const LAST: u32 = 1 << 31;
/// Beyond so many, which take 640 MiB, successors are found again in each sweep.
const MOST_KEPT: usize = 160 << 20;
const MOST_STATES: usize = 200_000_000;
/// Sweeping ends when no lead moves by more, which leaves five places of a chance right.
const SETTLED: f32 = 1e-6;
/// Ends the sweeps of a game that no roll limit would let settle.
const MOST_SWEEPS: u32 = 20_000;
/// A report comes after finding so many successors, or reading so many: about each millisecond.
const FOUND_A_REPORT: usize = 1 << 14;
const READ_A_REPORT: usize = 1 << 18;

pub(super) fn state(positions: &PositionIndex, hand: usize, position: u32) -> u32 {
    (WON.len() + hand * positions.count()) as u32 + position
}

/// The first of the hands that play alike: kept sixes stop mattering once they overshoot any board.
pub(super) fn plainest(layout: &Layout, mut hand: Hand) -> Hand {
    if hand.sum > 0 {
        let least_face = layout
            .rules
            .die
            .iter()
            .fold(0, |least, &face| face.min(least));
        hand.sum = hand
            .sum
            .min((i16::from(layout.last) - i16::from(least_face)) / 6 * 6 + 6);
    }
    Hand {
        roll: Roll::default(),
        ..hand
    }
}

pub(super) struct Graph<'a> {
    layout: &'a Layout,
    positions: &'a PositionIndex,
    faces: Faces,
    decisions: Decisions,
    hands: Vec<Hand>,
    /// For each hand.
    kept: Vec<Kept>,
}

/// The successors of a hand's first so many positions, one after another.
#[derive(Default)]
struct Kept {
    successors: Vec<u32>,
    /// By position.
    counts: Vec<u16>,
}

impl<'a> Graph<'a> {
    pub(super) fn new(
        layout: &'a Layout,
        positions: &'a PositionIndex,
        report: Report<'_>,
    ) -> Result<Self, Unsolvable> {
        let mut graph = Self {
            layout,
            positions,
            faces: faces(layout),
            decisions: layout.decisions(),
            hands: vec![Hand::new(0), Hand::new(1)],
            kept: Vec::new(),
        };
        let (mut room, mut successors, mut done) = (MOST_KEPT, Vec::new(), 0.0_f64);
        let mut unreported = 0;
        // Further hands turn up on the way.
        while let hand = graph.kept.len()
            && hand < graph.hands.len()
        {
            let mut kept = Kept::default();
            for position in 0..positions.count() {
                graph.find_successors(hand, position, &mut successors);
                let states = graph.hands.len() * positions.count();
                if states > MOST_STATES {
                    return Err(Unsolvable::TooManyStates {
                        states: states as f64,
                    });
                }
                room = room.saturating_sub(successors.len());
                if room > 0 {
                    kept.successors.extend(&successors);
                    kept.counts.push(successors.len() as u16);
                }
                unreported += successors.len();
                if unreported > FOUND_A_REPORT {
                    unreported = 0;
                    done = done.max((hand * positions.count() + position) as f64 / states as f64);
                    report(done)?;
                }
            }
            graph.kept.push(kept);
        }
        Ok(graph)
    }

    pub(super) fn into_hands(self) -> Vec<Hand> {
        self.hands
    }

    pub(super) fn state_of(&mut self, node: &Node) -> u32 {
        if let Some(winner) = node.winner {
            return winner as u32;
        }
        let hand = plainest(self.layout, node.hand);
        let index = self
            .hands
            .iter()
            .position(|&known| known == hand)
            .unwrap_or_else(|| {
                self.hands.push(hand);
                self.hands.len() - 1
            });
        let position = self.positions.number(self.layout, &node.board);
        state(
            self.positions,
            index,
            position.expect("every position that play reaches is listed"),
        )
    }

    /// Face by face. A state that cannot come about has none.
    fn find_successors(&mut self, hand: usize, position: usize, successors: &mut Vec<u32>) {
        let (layout, hand) = (self.layout, self.hands[hand]);
        let node = Node {
            board: self.positions.board(layout, position),
            hand,
            winner: None,
        };
        successors.clear();
        if hand.tries > 0 && hand.tries_left(layout, &node.board).is_none() {
            return;
        }
        for face in 0..self.faces.len() {
            let thrown = node.thrown(layout, self.faces[face].roll, &mut self.decisions);
            match self.decisions.len() {
                0 => successors.push(self.state_of(&thrown) | LAST),
                count => successors.extend((0..count).map(|index| {
                    let after = thrown.after(layout, self.decisions[index]);
                    self.state_of(&after) | if index + 1 == count { LAST } else { 0 }
                })),
            }
        }
    }

    /// Every game a draw, which is what remains of a game that never ends.
    fn undecided(&self) -> Vec<f32> {
        let mut leads = vec![0.0; WON.len() + self.hands.len() * self.positions.count()];
        leads[..WON.len()].copy_from_slice(&WON);
        leads
    }

    /// The first seat's lead in each state, with no limit on the rolls, and the sweeps that it took.
    pub(super) fn settle(&mut self, report: Report<'_>) -> Result<(Vec<f32>, u32), Unsolvable> {
        let (mut leads, mut done, mut sweeps) = (self.undecided(), 0.0_f64, 0);
        while sweeps < MOST_SWEEPS {
            sweeps += 1;
            let change = self.sweep(&mut leads, None, &mut || report(done))?;
            if change < SETTLED {
                break;
            }
            done = done.max(f64::from(change.ln() / SETTLED.ln()));
        }
        Ok((leads, sweeps))
    }

    /// The same when the game is drawn after `rolls` more. `keep` hears the leads with 0, 1, 2…
    /// rolls left, until a further roll makes no difference.
    pub(super) fn within(
        &mut self,
        rolls: u32,
        mut keep: impl FnMut(&[f32]),
        report: Report<'_>,
    ) -> Result<Vec<f32>, Unsolvable> {
        let (mut leads, mut before) = (self.undecided(), self.undecided());
        keep(&leads);
        for roll in 0..rolls {
            before.copy_from_slice(&leads);
            let done = f64::from(roll) / f64::from(rolls);
            if self.sweep(&mut leads, Some(&before), &mut || report(done))? < SETTLED / 10.0 {
                break;
            }
            keep(&leads);
        }
        Ok(leads)
    }

    /// Works out each lead from its successors' leads `before`, or else from the newest ones, and
    /// returns the greatest change.
    fn sweep(
        &mut self,
        leads: &mut [f32],
        before: Option<&[f32]>,
        report: &mut dyn FnMut() -> Result<(), Unsolvable>,
    ) -> Result<f32, Unsolvable> {
        let sides = self.layout.rules.die.len() as f32;
        let mut shares = [0.0; 64];
        shares
            .iter_mut()
            .zip(&self.faces)
            .for_each(|(share, face)| *share = face.sides / sides);
        let (mut read, mut found, mut change) = (vec![0; self.hands.len()], Vec::new(), 0.0_f32);
        let mut unreported = READ_A_REPORT;
        for position in 0..self.positions.count() {
            if unreported >= READ_A_REPORT {
                unreported = 0;
                report()?;
            }
            // Later hands come later in a turn, so the earlier ones lead to them.
            for hand in (0..self.hands.len()).rev() {
                let successors = if let Some(&count) = self.kept[hand].counts.get(position) {
                    read[hand] += usize::from(count);
                    &self.kept[hand].successors[read[hand] - usize::from(count)..read[hand]]
                } else {
                    self.find_successors(hand, position, &mut found);
                    &found
                };
                unreported += successors.len();
                let sign = WON[self.hands[hand].seat];
                let lead = sign * mean_of_best(successors, &shares, sign, before.unwrap_or(leads));
                let place = &mut leads[state(self.positions, hand, position as u32) as usize];
                change = change.max((lead - *place).abs());
                *place = lead;
            }
        }
        Ok(change)
    }
}

/// The mover's lead. It has no branch, since the number of a face's moves cannot be predicted.
#[inline]
fn mean_of_best(successors: &[u32], shares: &[f32; 64], sign: f32, leads: &[f32]) -> f32 {
    let (mut mean, mut best, mut face) = (0.0, -1.0, 0);
    for &successor in successors {
        let lead = sign * leads[(successor & !LAST) as usize];
        let is_last = successor >> 31;
        best = select_unpredictable(lead > best, lead, best);
        mean += is_last as f32 * shares[face % shares.len()] * best;
        // Far enough below any lead for the next face to start afresh.
        best -= 4.0 * is_last as f32;
        face += is_last as usize;
    }
    mean
}
