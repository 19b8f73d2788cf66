//! The strongest player, and the hints that come from its search.

use podhradi_game::{Chance, Game, Player};

use super::expert::kinds;
use super::lookahead::{Evaluation, Lookahead};
use super::network_cache::network_for;
use super::stalling::{is_idle, toll, worth_weighing};
use super::{Expert, Network};
use crate::node::Node;
use crate::{Decision, Ludo, Setup};

/// The nanoseconds that one decision may take, as [`Evaluation::cost`] counts them.
const THOUGHT: usize = 1_000_000;
/// With so few pieces a game has few decisions, so each gets so many times as long.
const FEW_PIECES: (usize, usize) = (2, 4);
/// A hint is asked for by a person, who does not notice some milliseconds.
const HINT_THOUGHT: usize = 14_000_000;
const DEEPEST: usize = 6;
/// The decisions that are worth a deeper look, at most.
const CONTENDERS: usize = 4;

/// The `champion` player. The first time that it meets rules for which it has no network, it
/// practises them for two or three seconds, and the process remembers what it learned.
#[derive(Default)]
pub struct Champion {
    trained: Option<Network>,
    /// For the setup of the latest game.
    in_use: Option<(Setup, Option<Network>)>,
    /// Judges what no network has seen.
    expert: Expert,
}

impl Champion {
    /// A champion who uses `network` in the games that [`Network::check`] accepts.
    pub fn with(network: Network) -> Self {
        Self {
            trained: Some(network),
            ..Self::default()
        }
    }

    /// For each of the game's decisions, its maker's chance as [`winning_chances`] gives it.
    pub fn chances(&mut self, game: &Ludo) -> Vec<f64> {
        let (layout, node) = (game.layout(), Node::of(game));
        let outcomes = game
            .decisions()
            .iter()
            .map(|&decision| node.after(layout, decision));
        let mut rated = self.rate(game, outcomes.enumerate(), false);
        rated.sort_by_key(|rated| rated.index);
        rated
            .iter()
            .map(|rated| f64::from(rated.chance).clamp(0.0, 1.0))
            .collect()
    }

    pub(crate) fn evaluation(&mut self, game: &Ludo) -> &dyn Evaluation {
        let setup = game.setup();
        let handed_out = game
            .rules()
            .possible_kinds()
            .fold(0, |bits, kind| bits | kind.bit());
        if game.winner().is_none() && kinds(game).all(|kind| kind.bit() & handed_out != 0) {
            self.in_use
                .take_if(|(known, _)| !known.is_practised_as(setup));
            let find = || {
                let trained = self
                    .trained
                    .clone()
                    .filter(|network| network.check(setup).is_ok());
                (setup.clone(), trained.or_else(|| network_for(setup)))
            };
            if let (_, Some(network)) = self.in_use.get_or_insert_with(find) {
                return network.evaluation();
            }
        }
        self.expert.evaluation_for(game)
    }

    /// Looks one roll further for as long as that should fit into the time, and returns the best
    /// decision first. If it `is_playing`, those far behind are dropped on the way.
    fn rate(
        &mut self,
        game: &Ludo,
        outcomes: impl Iterator<Item = (usize, Node)>,
        is_playing: bool,
    ) -> Vec<Rated> {
        let (layout, node) = (game.layout(), Node::of(game));
        let toll = toll(layout, game.rolls());
        let rated = outcomes.map(|(index, after)| {
            let is_tolled = is_playing && is_idle(layout, &node, game.decisions()[index], &after);
            Rated {
                index,
                after,
                toll: if is_tolled { toll } else { 0.0 },
                chance: 0.0,
            }
        });
        let mut rated: Vec<_> = rated.collect();
        if rated.is_empty() {
            return rated;
        }
        let evaluation = self.evaluation(game);
        let thought = match is_playing {
            true if layout.pieces <= FEW_PIECES.0 => THOUGHT * FEW_PIECES.1,
            true => THOUGHT,
            false => HINT_THOUGHT,
        };
        let work = thought / evaluation.cost(layout);
        let mut lookahead = Lookahead::new(layout, evaluation, toll);
        let choices = rated.len();
        for depth in 0..=DEEPEST {
            let (before, tried) = (lookahead.work(), rated.len());
            for Rated {
                after,
                toll,
                chance,
                ..
            } in &mut rated
            {
                *chance = lookahead.chances(after, depth)[node.hand.seat] - *toll;
            }
            rated.sort_by(|one, other| other.chance.total_cmp(&one.chance));
            let best = rated[0].chance;
            if is_playing {
                rated.truncate(CONTENDERS);
                rated.retain(|rated| best - rated.chance <= (0.3 * best * (1.0 - best)).max(0.0));
            }
            // The first roll ahead brings the replies to it, which are about as many as ours.
            let growth = lookahead.branching() * if depth == 0 { choices } else { 1 };
            let next = (lookahead.work() - before) * rated.len() * growth / tried;
            if rated.len() <= usize::from(is_playing) || lookahead.work() + next > work {
                break;
            }
        }
        rated
    }
}

struct Rated {
    index: usize,
    after: Node,
    toll: f32,
    chance: f32,
}

impl Player<Ludo> for Champion {
    fn choose(&mut self, game: &&Ludo, decisions: &[Decision], _: &mut Chance) -> usize {
        if decisions.len() == 1 {
            return 0;
        }
        let best_first = self.rate(game, worth_weighing(game, true), true);
        best_first.first().map_or(0, |best| best.index)
    }
}

/// For each of the game's decisions, the chance from 0 to 1 that its maker goes on to win against
/// strong players, as `champion` estimates it. Once there is a winner it is the chance of the next
/// place.
///
/// It works under any rules and takes some milliseconds, once [`Champion`] has practised them.
pub fn winning_chances(game: &Ludo) -> Vec<f64> {
    Champion::default().chances(game)
}
