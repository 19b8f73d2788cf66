//! Games against oneself, turned into lessons.
//!
//! This is TD(λ) with the luck taken out. Each position is judged by the mean over all faces of
//! the die, and what the face that fell turned out to hide is added to that. So a target carries
//! nearly none of the dice's noise, and seconds of play teach much.

use podhradi_game::Chance;

use super::lookahead::{Chances, Evaluation, Lookahead};
use super::stalling::toll;
use crate::node::Node;
use crate::{Ludo, Setup};

/// Ends a game that the learner, still clumsy, does not finish.
const MOST_ROLLS: usize = 3_000;

/// A position, and the chances that it should have been given.
pub(super) type Lesson = (Node, Chances);

/// One position of a game.
struct Visit {
    node: Node,
    /// The mean of the evaluations after each face.
    expected: Chances,
    /// The evaluation after the face that fell.
    fallen: Chances,
}

/// Plays one game, and returns its lessons in a random order with the work that they took. The
/// game stops at `most_work`. A share `curiosity` of its moves is random, since a move that is
/// never tried is never found to be good. `lambda` is how much of each later surprise counts.
pub(super) fn lessons(
    setup: &Setup,
    evaluation: &dyn Evaluation,
    lambda: f32,
    curiosity: f64,
    most_work: usize,
    chance: &mut Chance,
) -> (Vec<Lesson>, usize) {
    let (layout, mut node) = (setup.layout(), Node::of(&Ludo::new(setup)));
    let (die, mut decisions) = (&layout.rules.die, layout.decisions());
    let mut lookahead = Lookahead::new(layout, evaluation, 0.0);
    let mut visits = Vec::new();
    while node.winner.is_none() && visits.len() < MOST_ROLLS && lookahead.work() < most_work {
        if visits.len().is_multiple_of(16) {
            lookahead.toll = toll(layout, visits.len() as u32);
        }
        let face = die[chance.below(die.len())];
        let (mut next, mut fallen) = (node, Chances::default());
        let expected = lookahead.mean(&node, 1, |value, reply, chances| {
            if value == i16::from(face) {
                (next, fallen) = (*reply, *chances);
            }
        });
        if curiosity > 0.0
            && chance.fraction() < curiosity
            && let Some(&roll) = layout.roll(face)
        {
            let thrown = node.thrown(layout, roll, &mut decisions);
            if let Some(&decision) = decisions.get(chance.below(decisions.len())) {
                next = thrown.after(layout, decision);
                fallen = lookahead.chances(&next, 0);
            }
        }
        visits.push(Visit {
            node,
            expected,
            fallen,
        });
        node = next;
    }

    let mut later = None;
    let lessons = visits.iter().rev().map(|visit| {
        let truer: Chances = later.unwrap_or(visit.fallen);
        let hidden = |seat: usize| truer[seat] - visit.fallen[seat];
        let target = std::array::from_fn(|seat| visit.expected[seat] + lambda * hidden(seat));
        (visit.node, *later.insert(target))
    });
    let mut lessons: Vec<_> = lessons.collect();
    chance.shuffle(&mut lessons);
    (lessons, lookahead.work())
}
