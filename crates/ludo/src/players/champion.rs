//! The strongest player, and the hints that come from its search.

use std::sync::OnceLock;

use podhradi_game::{Chance, Game, Player};

use super::lookahead::{Evaluation, Lookahead, Node};
use super::network::Network;
use super::{Expert, worth_weighing};
use crate::{Decision, Ludo, Preset};

/// The rolls and evaluations that one decision may take: under a millisecond.
const WORK: usize = 3_000;
/// A hint is asked for by a person, who does not notice some milliseconds.
const HINT_WORK: usize = 40_000;
const DEEPEST: usize = 6;
/// The decisions that are worth a deeper look, at most.
const CONTENDERS: usize = 4;

/// For `basic` and then `classic`, each with 2, 3 and 4 players.
const WEIGHTS: [&[u8]; 6] = [
    include_bytes!("../../weights/basic-2.net"),
    include_bytes!("../../weights/basic-3.net"),
    include_bytes!("../../weights/basic-4.net"),
    include_bytes!("../../weights/classic-2.net"),
    include_bytes!("../../weights/classic-3.net"),
    include_bytes!("../../weights/classic-4.net"),
];

/// The network that was trained for this game, if one was.
pub(super) fn network_for(game: &Ludo) -> Option<&'static Network> {
    static NETWORKS: [OnceLock<Option<Network>>; WEIGHTS.len()] = [const { OnceLock::new() }; _];
    if game.seats() > 4 || game.winner().is_some() {
        return None;
    }
    let mut presets = [Preset::Basic, Preset::Classic].into_iter();
    let index = 3 * presets.position(|preset| game.rules().race_like(preset))? + game.seats() - 2;
    NETWORKS[index]
        .get_or_init(|| Network::from_bytes(WEIGHTS[index]).ok())
        .as_ref()
}

#[derive(Default)]
pub(super) struct Champion(Expert);

impl Champion {
    fn rate(
        &mut self,
        game: &Ludo,
        choices: impl Iterator<Item = usize>,
        work: usize,
        narrows: bool,
    ) -> Vec<Rated> {
        let rated = choices.map(|index| Rated { index, chance: 0.0 }).collect();
        match network_for(game) {
            Some(network) => deepen(game, network, rated, work, narrows),
            None => deepen(game, self.0.scales_for(game.setup()), rated, work, narrows),
        }
    }
}

impl Player<Ludo> for Champion {
    fn choose(&mut self, game: &&Ludo, decisions: &[Decision], _: &mut Chance) -> usize {
        if decisions.len() == 1 {
            return 0;
        }
        let best_first = self.rate(game, worth_weighing(game), WORK, true);
        best_first.first().map_or(0, |best| best.index)
    }
}

/// For each of the game's decisions, the chance from 0 to 1 that its maker goes on to win against
/// strong players, as `champion` estimates it. Once there is a winner it is the chance of the next
/// place.
///
/// It works under any rules and takes some milliseconds. The estimate is close under `basic` and
/// `classic` with up to four players, and rougher elsewhere.
pub fn winning_chances(game: &Ludo) -> Vec<f64> {
    let mut rated = Champion::default().rate(game, 0..game.decisions().len(), HINT_WORK, false);
    rated.sort_by_key(|rated| rated.index);
    rated
        .iter()
        .map(|rated| f64::from(rated.chance).clamp(0.0, 1.0))
        .collect()
}

struct Rated {
    index: usize,
    chance: f32,
}

/// Looks one roll further for as long as that should fit into `work`, and returns the best
/// decision first. If it `narrows`, those far behind are dropped on the way.
fn deepen(
    game: &Ludo,
    evaluation: &impl Evaluation,
    mut rated: Vec<Rated>,
    work: usize,
    narrows: bool,
) -> Vec<Rated> {
    let (layout, node) = (game.layout(), Node::of(game));
    let mut lookahead = Lookahead::new(layout, evaluation);
    for depth in 0..=DEEPEST {
        let (before, tried) = (lookahead.work(), rated.len());
        for Rated { index, chance } in &mut rated {
            let after = node.after(layout, game.decisions()[*index]);
            *chance = lookahead.chances(&after, depth)[node.hand.seat];
        }
        rated.sort_by(|one, other| other.chance.total_cmp(&one.chance));
        let Some(&Rated { chance: best, .. }) = rated.first() else {
            break;
        };
        if narrows {
            rated.truncate(CONTENDERS);
            rated.retain(|rated| best - rated.chance <= 0.1 * best * (1.0 - best));
        }
        let next = (lookahead.work() - before) * rated.len() * game.die().len() / tried;
        if (narrows && rated.len() == 1) || lookahead.work() + next > work {
            break;
        }
    }
    rated
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::super::network::Unreadable;
    use super::*;
    use crate::Draft;

    fn has_network(rules: serde_json::Value, seats: usize) -> bool {
        let game = Ludo::new(&Draft::from(rules).setup(0, seats).unwrap());
        network_for(&game).is_some_and(|network| network.seats() == seats)
    }

    #[test]
    fn basic_and_classic_have_a_network_for_two_to_four() {
        for seats in 2..=6 {
            assert_eq!(has_network(json!("basic"), seats), seats <= 4);
            assert_eq!(
                has_network(json!({ "play_on": true, "max_rolls": 900 }), seats),
                seats <= 4
            );
            assert!(!has_network(json!({ "safe_starts": true }), seats));
        }
    }

    #[test]
    fn a_network_of_a_newer_version_or_cut_short_is_refused() {
        let mut newer = WEIGHTS[0].to_vec();
        newer["podhradi-ludo-net".len()] += 1;
        assert_eq!(Network::from_bytes(&newer), Err(Unreadable::NewerVersion));
        assert_eq!(
            Network::from_bytes(&WEIGHTS[0][..999]),
            Err(Unreadable::Damaged)
        );
    }
}
