//! Learning by self-play, for the `train` example. Not part of the library's stable interface.
//!
//! This is TD(λ) with the luck taken out. Each position is judged by the mean over all faces of
//! the die, and what the face that fell turned out to hide is added to that. So a target carries
//! nearly none of the dice's noise, and minutes of play suffice.

use podhradi_game::Chance;

use super::expert::Scales;
use super::lookahead::{Chances, Evaluation, Lookahead, Node};
use super::network::Network;
use crate::board::Layout;
use crate::{Ludo, Preset, Setup, Weights};

const LAMBDA: f32 = 0.85;
/// Ends a game that the learner, still clumsy, does not finish.
const MOST_ROLLS: usize = 3_000;

/// Trains a network for 2 to 4 players of `basic` or `classic`, from nothing or from the weights
/// in `start`, and returns its weights file. `None` means that no network fits the arguments.
pub fn train_network(
    preset: Preset,
    players: usize,
    games: u32,
    rate: f32,
    start: Option<&[u8]>,
) -> Option<Vec<u8>> {
    let fits = matches!(preset, Preset::Basic | Preset::Classic) && players <= 4;
    let setup = Setup::new(preset.rules(0, players), players)
        .ok()
        .filter(|_| fits)?;
    let mut chance = Chance::new(games.into());
    let mut network = match start {
        Some(bytes) => Network::from_bytes(bytes)
            .ok()
            .filter(|network| network.seats() == players)?,
        None => Network::untrained(players, &mut chance),
    };
    for game in 0..games {
        for (node, target) in lessons(&setup, &network, &mut chance) {
            network.learn(setup.layout(), &node, &target, rate * fading(game, games));
        }
    }
    Some(network.to_bytes())
}

/// Trains the weights of `expert` on wild games of 2 to 5 players, from the built-in ones.
pub fn train_expert(games: u32, rate: f32) -> Option<Weights> {
    let mut chance = Chance::new(games.into());
    let mut weights = Weights::default();
    for game in 0..games {
        let players = [2, 3, 4, 4, 4, 5][chance.below(6)];
        let setup = Setup::new(Preset::Wild.rules(chance.bits(), players), players).ok()?;
        let mut scales = Scales::new(setup.layout(), weights);
        for (node, target) in lessons(&setup, &scales, &mut chance) {
            scales.learn(setup.layout(), &node, &target, rate * fading(game, games));
        }
        weights = scales.weights;
    }
    Some(weights)
}

fn fading(game: u32, games: u32) -> f32 {
    1.0 - game as f32 / games as f32
}

/// One position of a game of self-play.
struct Moment {
    node: Node,
    /// The mean of the evaluations after each face.
    expected: Chances,
    /// The evaluation after the face that fell.
    fallen: Chances,
}

/// Plays one game, and returns its positions with their targets, in a random order.
fn lessons(
    setup: &Setup,
    evaluation: &impl Evaluation,
    chance: &mut Chance,
) -> Vec<(Node, Chances)> {
    let moments = self_play(
        setup.layout(),
        Node::of(&Ludo::new(setup)),
        evaluation,
        chance,
    );
    let mut later = None;
    let lessons = moments.iter().rev().map(
        |Moment {
             node,
             expected,
             fallen,
         }| {
            let truer: Chances = later.unwrap_or(*fallen);
            let target =
                std::array::from_fn(|seat| expected[seat] + LAMBDA * (truer[seat] - fallen[seat]));
            (*node, *later.insert(target))
        },
    );
    let mut lessons: Vec<_> = lessons.collect();
    chance.shuffle(&mut lessons);
    lessons
}

fn self_play(
    layout: &Layout,
    mut node: Node,
    evaluation: &impl Evaluation,
    chance: &mut Chance,
) -> Vec<Moment> {
    let die = &layout.rules.die;
    let mut lookahead = Lookahead::new(layout, evaluation);
    let mut moments = Vec::new();
    while node.winner.is_none() && moments.len() < MOST_ROLLS {
        let expected = lookahead.chances(&node, 1);
        let next = lookahead.reply(&node, die[chance.below(die.len())]);
        let fallen = next
            .chances
            .unwrap_or_else(|| lookahead.chances(&next.node, 0));
        moments.push(Moment {
            node,
            expected,
            fallen,
        });
        node = next.node;
    }
    moments
}
