//! Players who take every piece for a normal one, and every square for a plain one.

use std::cmp::Reverse;

use podhradi_game::{Chance, Game, Player, Seat};

use crate::{Decision, Direction, Ludo, Move};

pub(super) struct Random;

impl Player<Ludo> for Random {
    fn choose(&mut self, _: &&Ludo, decisions: &[Decision], chance: &mut Chance) -> usize {
        chance.below(decisions.len())
    }
}

/// Plays the move that its function likes best, and among equals the furthest landing.
pub(super) struct Habit<Liking>(pub(super) fn(&Ludo, Move) -> Liking);

impl<Liking: Ord> Player<Ludo> for Habit<Liking> {
    fn choose(&mut self, game: &&Ludo, decisions: &[Decision], _: &mut Chance) -> usize {
        if decisions.len() == 1 {
            return 0;
        }
        let moves = decisions
            .iter()
            .enumerate()
            .filter_map(|(index, decision)| {
                decision
                    .as_move()
                    .filter(|plain| plain.upgrade.is_none())
                    .map(|plain| (index, plain))
            });
        let best = moves.max_by_key(|&(_, plain)| (self.0(game, plain), plain.to));
        best.map_or(0, |(index, _)| index)
    }
}

pub(super) fn leader(_: &Ludo, candidate: Move) -> u8 {
    candidate.from
}

pub(super) fn straggler(_: &Ludo, candidate: Move) -> Reverse<u8> {
    Reverse(candidate.from)
}

/// Above any position, so that all moves of the wanted sort are equal and beat the rest.
const CAPTURE: u8 = u8::MAX - 1;
const HOMECOMING: u8 = u8::MAX;

pub(super) fn hunter(game: &Ludo, candidate: Move) -> u8 {
    let landing = game.setup().square_of(game.hand.seat, candidate.to);
    let captures = landing.is_some()
        && opponents(game).any(|(seat, at)| game.setup().square_of(seat, at) == landing);
    if captures {
        CAPTURE
    } else {
        leader(game, candidate)
    }
}

pub(super) fn finisher(game: &Ludo, candidate: Move) -> u8 {
    let lap = game.layout().lap;
    if candidate.from <= lap && candidate.to > lap {
        HOMECOMING
    } else {
        hunter(game, candidate)
    }
}

/// Counts the ways in which one roll of an opponent would hit a piece after the move.
pub(super) fn cautious(game: &Ludo, candidate: Move) -> Reverse<usize> {
    let (setup, me) = (game.setup(), game.hand.seat);
    let landing = setup.square_of(me, candidate.to);
    let pieces = game.pieces(me);
    let moved = pieces.iter().position(|piece| piece.at == candidate.from);
    let after = pieces.iter().enumerate().map(|(slot, piece)| {
        if Some(slot) == moved {
            candidate.to
        } else {
            piece.at
        }
    });
    let exposure = |square: u8| {
        let (mut hits, mut previous) = (0, None);
        for (seat, at) in opponents(game) {
            let is_captured = landing.is_some() && setup.square_of(seat, at) == landing;
            if previous.replace((seat, at)) != Some((seat, at)) {
                let target = game.layout().position_of(seat, square);
                hits += faces_that_reach(game, if is_captured { 0 } else { at }, target);
            }
        }
        hits
    };
    Reverse(
        after
            .filter_map(|at| setup.square_of(me, at))
            .map(exposure)
            .sum(),
    )
}

fn faces_that_reach(game: &Ludo, from: u8, target: u8) -> usize {
    let layout = game.layout();
    let distance = i16::from(target) - i16::from(from);
    let either_way = layout.rules.direction == Direction::Choose;
    let rolls = layout
        .rules
        .die
        .iter()
        .filter_map(|&face| layout.roll(face));
    let reaching = rolls.filter(|roll| match from {
        0 if layout.is_ring => roll.enters && target == 1,
        _ if from.max(target) > layout.lap || distance == 0 => false,
        _ => i16::from(roll.step) == if either_way { distance.abs() } else { distance },
    });
    reaching.count()
}

/// The seat and position of each opposing piece, in order.
fn opponents(game: &Ludo) -> impl Iterator<Item = (Seat, u8)> {
    let others = (0..game.seats()).filter(|&seat| seat != game.hand.seat);
    others.flat_map(|seat| game.pieces(seat).iter().map(move |piece| (seat, piece.at)))
}
