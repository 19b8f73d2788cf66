//! How `expert` got its weights for special pieces and squares: it was taught to prefer the moves
//! that trained networks prefer, on many boards at once. Learning the chances themselves makes a
//! better judge of positions, but a worse player.

use podhradi_game::Chance;

use super::feature_extractor::FeatureExtractor;
use super::features::{Features, Index};
use super::lookahead::{judge, softmax};
use super::network::Network;
use super::odds::Odds;
use super::vector::add_scaled;
use super::weights::Weights;
use crate::board::Layout;
use crate::node::Node;
use crate::{Ludo, Setup};

/// A move that is better by so much chance is preferred e times as often.
const TEMPERATURE: f32 = 0.008;
const MOST_ROLLS: usize = 1_000;
/// Further moves of a roll are left out.
const MOST_MOVES: usize = 32;
/// The weights before this one are all that a plain ring calls for. Self-play settled them.
const FIRST_FITTED: usize = Index::OwnTank as usize;
const RATE: f32 = 0.1;

/// Goes on from `expert`'s built-in weights, through so many `games` of the `teachers`.
pub fn fit_expert(teachers: &[(Setup, Network)], games: u32) -> Weights {
    let chance = &mut Chance::new(games.into());
    let all_odds: Vec<_> = teachers
        .iter()
        .map(|(setup, _)| Odds::new(setup.layout(), &[]))
        .collect();
    let (mut weights, mut squares) = (Weights::default().0, Features([1.0; _]));
    for game in 0..games {
        let board = chance.below(teachers.len());
        let ((setup, teacher), mut slope) = (&teachers[board], Features::default());
        let pupil = Pupil {
            layout: setup.layout(),
            odds: &all_odds[board],
            weights: &weights,
        };
        let rolls = pupil.watch(teacher, Node::of(&Ludo::new(setup)), chance, &mut slope);
        // A long game must not outweigh a short one.
        let (scale, left) = (
            100.0 / rolls.max(50) as f32,
            1.0 - game as f32 / games as f32,
        );
        for index in FIRST_FITTED..slope.0.len() {
            let slope = scale * slope.0[index];
            squares.0[index] = 0.999 * squares.0[index] + slope * slope + 1e-3;
            weights.0[index] += RATE * left * slope / squares.0[index].sqrt();
        }
    }
    Weights(Features(
        weights.0.map(|weight| (weight * 1000.0).round() / 1000.0),
    ))
}

struct Pupil<'a> {
    layout: &'a Layout,
    odds: &'a Odds,
    weights: &'a Features,
}

impl Pupil<'_> {
    /// Compares each choice in a game of the teacher's, and returns the number of rolls.
    fn watch(
        &self,
        teacher: &Network,
        mut node: Node,
        chance: &mut Chance,
        slope: &mut Features,
    ) -> usize {
        let (layout, die) = (self.layout, &self.layout.rules.die);
        let (mut decisions, mut outcomes) = (layout.decisions(), Vec::new());
        for rolls in 0..MOST_ROLLS {
            let roll = layout
                .roll(die[chance.below(die.len())])
                .copied()
                .unwrap_or_default();
            let (seat, thrown) = (node.hand.seat, node.thrown(layout, roll, &mut decisions));
            let moves = decisions
                .iter()
                .filter(|decision| decision.as_move().is_some());
            outcomes.clear();
            outcomes.extend(
                moves
                    .take(MOST_MOVES)
                    .map(|&decision| thrown.after(layout, decision)),
            );
            if outcomes.iter().any(|after| after.winner.is_some()) {
                return rolls;
            }
            let best = if outcomes.len() > 1 {
                self.compare(teacher, seat, &outcomes, slope)
            } else {
                0
            };
            let played = if chance.fraction() < 0.1 {
                chance.below(outcomes.len())
            } else {
                best
            };
            node = outcomes.get(played).copied().unwrap_or(thrown);
        }
        MOST_ROLLS
    }

    /// Adds to `slope` what brings its preferences among `outcomes` closer to the teacher's, and
    /// returns the teacher's choice.
    fn compare(
        &self,
        teacher: &Network,
        seat: usize,
        outcomes: &[Node],
        slope: &mut Features,
    ) -> usize {
        let (mut ours, mut theirs) = ([-1e9; MOST_MOVES], [-1e9; MOST_MOVES]);
        let mut slopes = [Features::default(); MOST_MOVES];
        for (index, after) in outcomes.iter().enumerate() {
            let extractor = FeatureExtractor::new(self.layout, self.odds, after, |_| ());
            let chances = softmax(extractor.scores(self.weights));
            ours[index] = chances[seat] / TEMPERATURE;
            theirs[index] = judge(self.layout, teacher.evaluation(), after)[seat] / TEMPERATURE;
            for (other, features) in extractor.seats.iter().enumerate() {
                let pull = chances[seat] * (f32::from(other == seat) - chances[other]);
                add_scaled(
                    &mut slopes[index].0,
                    extractor.certainty() * pull,
                    &features.0,
                );
            }
        }
        let (ours, theirs) = (softmax(ours), softmax(theirs));
        for index in 0..outcomes.len() {
            add_scaled(
                &mut slope.0,
                (theirs[index] - ours[index]) / TEMPERATURE,
                &slopes[index].0,
            );
        }
        (0..outcomes.len())
            .max_by(|&one, &other| theirs[one].total_cmp(&theirs[other]))
            .unwrap_or(0)
    }
}
