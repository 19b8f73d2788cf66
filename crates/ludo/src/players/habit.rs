//! A child's habit, and what keeping to it costs under some rules.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

use podhradi_game::{Chance, Dice, Game, Turn};

use super::stalling::worth_weighing;
use super::{Expert, judge};
use crate::node::Node;
use crate::{Decision, Ludo, Setup};

/// The rolls of a trial, which take some milliseconds and settle the cost to about a tenth.
const ROLLS: u32 = 6_000;
/// What the trial gives for `classic`.
const CLASSIC_COST: f64 = 0.2417;
const REMEMBERED: usize = 32;

/// The position of the piece that a child reaches for: it brings a new piece out, and otherwise
/// leaves nobody behind, unless that would plainly set it back.
pub(super) fn habit(game: &Ludo) -> Option<u8> {
    let (layout, node, seat) = (game.layout(), Node::of(game), game.hand.seat);
    let gains = |&decision: &Decision| {
        node.after(layout, decision).ground(layout, seat) > node.ground(layout, seat)
    };
    let moves = game
        .decisions()
        .iter()
        .copied()
        .filter(gains)
        .filter_map(Decision::as_move);
    moves.map(|candidate| candidate.from).min()
}

/// How much good choices count under these rules, where `classic` is 1.
pub(super) fn stakes(setup: &Setup) -> f64 {
    // Such a board lasts for a few games, which are quicker than the trial.
    if setup.practice_seconds() <= 0.0 {
        return 1.0;
    }
    // A player may be made anew for each move.
    static LATEST_FIRST: Mutex<VecDeque<(Setup, f64)>> = Mutex::new(VecDeque::new());
    let known = || LATEST_FIRST.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&(_, stakes)) = known().iter().find(|(other, _)| other == setup) {
        return stakes;
    }
    let duel = Setup::new(setup.rules().clone(), 2).unwrap_or_else(|_| setup.clone());
    let stakes = cost_of_habit(&duel) / CLASSIC_COST;
    let mut known = known();
    known.push_front((setup.clone(), stakes));
    known.truncate(REMEMBERED);
    stakes
}

/// The chance of winning that habit would give away in a game between experts, as they see it.
fn cost_of_habit(setup: &Setup) -> f64 {
    let (layout, mut expert) = (setup.layout(), Expert::default());
    let (mut cost, mut games, mut rolls) = (0.0, 0, 0);
    while rolls < ROLLS {
        let (mut game, mut dice) = (Ludo::new(setup), Dice::new(Chance::derive_seed(0, games)));
        while game.winner().is_none() && game.rolls() < ROLLS {
            let played = match game.turn() {
                Turn::Over => break,
                Turn::Roll(seat) => game.roll(dice.roll(seat, game.die()), &mut ()),
                Turn::Decide(_) if game.decisions().len() == 1 => game.decide(0, &mut ()),
                Turn::Decide(seat) => {
                    let (evaluation, habit) = (&*expert.evaluation_for(&game), habit(&game));
                    let (mut best, mut habitual) = ((f32::MIN, 0), None);
                    for (index, after) in worth_weighing(&game, false) {
                        let chance = judge(layout, evaluation, &after)[seat];
                        if chance > best.0 {
                            best = (chance, index);
                        }
                        if game.decisions()[index].as_move().map(|it| it.from) == habit {
                            habitual = Some(chance.max(habitual.unwrap_or(chance)));
                        }
                    }
                    cost += habitual.map_or(0.0, |chance| f64::from(best.0 - chance));
                    game.decide(best.1, &mut ())
                }
            };
            played.expect("it is legal");
        }
        (games, rolls) = (games + 1, rolls + game.rolls().max(1));
    }
    cost / games as f64 / layout.seats as f64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Preset;

    #[test]
    fn choices_count_for_less_in_quick_and_for_more_in_classroom() {
        let of =
            |preset: Preset, seats| stakes(&Setup::new(preset.rules(0, seats), seats).unwrap());
        assert!((of(Preset::Classic, 4) - 1.0).abs() < 0.01);
        assert!(of(Preset::Quick, 2) < 0.6 && of(Preset::Classroom, 2) > 1.6);
    }
}
