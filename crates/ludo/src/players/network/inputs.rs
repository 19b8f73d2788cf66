//! What a general network sees of a position. Network files depend on every detail of it.

use arrayvec::ArrayVec;
use podhradi_game::{MAX_SEATS, Seat};

use crate::board::Layout;
use crate::node::Node;
use crate::players::expert::ExpertEvaluation;
use crate::players::feature_extractor::{Chase, FeatureExtractor};
use crate::players::features::Index;
use crate::players::lookahead::Chances;
use crate::players::odds::Odds;
use crate::rules::MAX_PIECES;

/// Besides its exact position, a piece is told by the part of the track that it is in, which is
/// learned sooner. The yard and home are two more.
const STAGES: usize = 6;
/// The class of a chase by its distance, in the squares of a six-sided die.
const DISTANCES: [u8; 25] = [
    0, 1, 2, 3, 4, 5, 6, 7, 7, 7, 8, 8, 8, 9, 9, 9, 9, 9, 9, 10, 10, 10, 10, 10, 10,
];
const FAR: u8 = 11;
const CHASES: usize = (FAR as usize + 1) * STAGES * 2;
/// Three each of tries used, sixes in a row and sixes kept.
const HANDS: usize = 9;
/// For each seat, beside its score.
const GRADED: [(Index, f32); 3] = [
    (Index::Danger, 0.2),
    (Index::Missed, 1.0),
    (Index::Blockade, 0.5),
];
/// Beyond this many, further chases are not seen.
const MOST_ON: usize = 320;

#[derive(Default)]
pub(super) struct Inputs {
    /// Those that are 1.
    pub(super) on: ArrayVec<u32, MOST_ON>,
    /// Those with another amount.
    pub(super) graded: ArrayVec<(u32, f32), { MAX_SEATS * (GRADED.len() + 1) }>,
    /// By seat, as `expert` has them.
    pub(super) scores: Chances,
}

/// Where each group of inputs begins. Input 0 is always on.
pub(super) struct InputEncoder {
    hands: usize,
    counts: usize,
    graded: usize,
    stages: usize,
    chases: usize,
    spots: usize,
    /// Spots are told apart by the roller's seat only if the board differs from seat to seat.
    rollers: usize,
    count: usize,
    /// By position.
    stage_of: [u8; 128],
    /// By distance.
    class_of: [u8; 128],
}

impl InputEncoder {
    pub(super) fn new(layout: &Layout, odds: &Odds) -> Self {
        let (seats, lap) = (layout.seats, usize::from(layout.lap));
        let rollers = if odds.is_symmetric(layout) { 1 } else { seats };
        let mut count = 1;
        let mut group = |size: usize| {
            count += size;
            count - size
        };
        Self {
            hands: group(HANDS),
            counts: group(seats * 2 * (MAX_PIECES + 1)),
            graded: group(seats * (GRADED.len() + 1)),
            stages: group(seats * odds.spots.kinds.len() * (STAGES + 2)),
            chases: group(seats * seats * CHASES),
            spots: group(rollers * seats * odds.spots.count()),
            rollers,
            count,
            stage_of: std::array::from_fn(|at| match at {
                0 => STAGES,
                _ if at > lap => STAGES + 1,
                _ => (at - 1) * STAGES / lap,
            } as u8),
            class_of: std::array::from_fn(|distance| {
                let scaled = (distance as f32 * 3.5 / odds.pace.max(3.5)).ceil();
                DISTANCES.get(scaled as usize).copied().unwrap_or(FAR)
            }),
        }
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }

    #[inline]
    pub(super) fn encode(
        &self,
        layout: &Layout,
        expert: &ExpertEvaluation,
        node: &Node,
        inputs: &mut Inputs,
    ) {
        let (seats, hand, spots) = (layout.seats, &node.hand, &expert.odds.spots);
        let order_of = |seat: Seat| seat + if seat < hand.seat { seats } else { 0 } - hand.seat;
        let stage_of = |at: u8| usize::from(self.stage_of[usize::from(at)]);
        let mut on = |input: usize| _ = inputs.on.try_push(input as u32);
        on(0);
        let kept = (hand.sum / 6).min(3) as u8;
        for (group, count) in [hand.tries, hand.sixes, kept].into_iter().enumerate() {
            if count > 0 {
                on(self.hands + 3 * group + usize::from(count.min(3)) - 1);
            }
        }
        for seat in 0..seats {
            let (order, mut in_yard, mut finished) = (order_of(seat), 0, 0);
            let view = if self.rollers > 1 {
                hand.seat * seats + order
            } else {
                order
            };
            for &piece in node.board.pieces(layout, seat) {
                in_yard += usize::from(piece.at == 0);
                finished += usize::from(piece.at >= layout.finish);
                // The counts say all about like pieces in the yard and on a goal.
                if spots.kinds.len() > 1 || layout.is_on_track(piece.at) {
                    let kind = order * spots.kinds.len() + spots.slot(piece.kind);
                    on(self.stages + kind * (STAGES + 2) + stage_of(piece.at));
                }
                if piece.at > 0 {
                    on(self.spots + view * spots.count() + spots.of(piece));
                }
            }
            on(self.counts + 2 * order * (MAX_PIECES + 1) + in_yard);
            on(self.counts + (2 * order + 1) * (MAX_PIECES + 1) + finished);
        }
        let extractor = FeatureExtractor::new(layout, &expert.odds, node, |chase: Chase| {
            let class = self.class_of[usize::from(chase.distance)];
            if class < FAR || seats == 2 {
                let pair = order_of(chase.prey) * seats + order_of(chase.hunter);
                let sort = 2 * usize::from(class) + usize::from(chase.sweeps);
                on(self.chases + pair * CHASES + sort * STAGES + stage_of(chase.at));
            }
        });
        inputs.scores = extractor.scores(&expert.weights);
        let mean = inputs.scores[..seats].iter().sum::<f32>() / seats as f32;
        for seat in 0..seats {
            let first = (self.graded + order_of(seat) * (GRADED.len() + 1)) as u32;
            inputs
                .graded
                .push((first, (inputs.scores[seat] - mean).clamp(-3.0, 3.0)));
            for (input, (index, scale)) in (first + 1..).zip(GRADED) {
                if extractor.seats[seat][index] != 0.0 {
                    inputs
                        .graded
                        .push((input, scale * extractor.seats[seat][index]));
                }
            }
        }
    }
}
