//! Rules drawn from a seed.
//!
//! The die grows with the track, and the set of pieces and the hazards are held to what a game
//! of a few hundred rolls can bear. A die always has a face of 1, home may always be jumped in,
//! and no two hazards are neighbours, so no game meets a dead end.

use podhradi_game::{Chance, MAX_SEATS};

use super::{MAX_TRACK, MIN_TRACK, preset};
use crate::{Direction, Kind, Rules, Shape, Square, Switch};

/// Each house rule that may be drawn, with its chance.
const SWITCHES: &[(Switch, f64)] = &[
    (Switch::MustClearStart, 0.15),
    (Switch::MustEnter, 0.15),
    (Switch::MustCapture, 0.1),
    (Switch::SafeStarts, 0.3),
    (Switch::TankSparesOwn, 0.5),
    (Switch::MayPass, 0.15),
];

/// Each square comes as often as it is listed.
const SQUARES: &[Square] = &[
    Square::Cesspit,
    Square::Cesspit,
    Square::Trampoline,
    Square::Trampoline,
    Square::Bumper,
    Square::Bumper,
    Square::Hideout,
    Square::Hideout,
    Square::Upgrade,
    Square::Teleport,
];

/// `shape` and `track` are drawn unless they are given.
pub(super) fn draw(seed: u64, players: usize, shape: Option<Shape>, track: Option<u8>) -> Rules {
    let players = players.clamp(2, MAX_SEATS);
    let chance = &mut Chance::new(Chance::derive_seed(seed, u64::from_be_bytes(*b"wildludo")));
    let mut rules = preset::classic();
    rules.players = Some(players);
    let drawn_shape = if chance.fraction() < 0.3 {
        Shape::Line
    } else {
        Shape::Ring
    };
    rules.shape = shape.unwrap_or(drawn_shape);
    let sectors = if rules.shape == Shape::Ring {
        players
    } else {
        1
    };
    rules.track = track.unwrap_or_else(|| draw_track(chance, sectors));
    draw_die(chance, &mut rules);
    draw_pieces(chance, &mut rules);
    draw_squares(chance, &mut rules, sectors);
    for &(switch, likelihood) in SWITCHES {
        let fits = rules.shape == Shape::Ring || !switch.is_ring_only();
        rules.set(switch, chance.fraction() < likelihood && fits);
    }
    rules.set(Switch::ThreeTries, rules.shape == Shape::Ring);
    rules
}

fn between(chance: &mut Chance, least: usize, most: usize) -> usize {
    least + chance.below(most + 1 - least)
}

/// A whole number of equal sectors.
fn draw_track(chance: &mut Chance, sectors: usize) -> u8 {
    let (least, most) = (
        usize::from(MIN_TRACK).div_ceil(sectors),
        usize::from(MAX_TRACK) / sectors,
    );
    (between(chance, least, most) * sectors) as u8
}

fn draw_die(chance: &mut Chance, rules: &mut Rules) {
    let top = match rules.track {
        ..=48 => 6,
        49..=64 => 8,
        65..=80 => 10,
        _ => 12,
    };
    rules.die = (1..=top).collect();
    rules.again_on = vec![top];
    rules.enter_on = if top == 6 && chance.below(2) == 0 {
        vec![top]
    } else {
        vec![1, top]
    };
    match chance.below(10) {
        0 | 1 => rules
            .die
            .insert(0, -(between(chance, 1, top as usize / 2) as i8)),
        2 | 3 => rules.direction = Direction::Choose,
        4..=6 if rules.track <= 16 => rules.direction = Direction::OddBack,
        _ => {}
    }
}

fn draw_pieces(chance: &mut Chance, rules: &mut Rules) {
    let most = match rules.track {
        _ if rules.direction == Direction::OddBack => 2,
        ..=19 => 3,
        _ => 6,
    };
    let count = between(chance, most.min(3), most);
    let tanks = usize::from(chance.fraction() < 0.6);
    let helicopters = usize::from(chance.fraction() < 0.7);
    rules.pieces = vec![Kind::Normal; (count - tanks - helicopters).max(1)];
    rules.pieces.extend([Kind::Tank].repeat(tanks));
    rules.pieces.extend([Kind::Helicopter].repeat(helicopters));
}

/// Draws one sector and repeats it from each start, so that every seat meets the same board.
fn draw_squares(chance: &mut Chance, rules: &mut Rules, sectors: usize) {
    let length = usize::from(rules.track) / sectors;
    let starts: Vec<u8> = (0..sectors)
        .map(|seat| rules.start_of(seat, sectors))
        .collect();
    let mut free: Vec<u8> = (1..length as u8).collect();
    chance.shuffle(&mut free);
    let mut bag = SQUARES.to_vec();
    chance.shuffle(&mut bag);
    let wanted = between(chance, length.div_ceil(8), length.div_ceil(4));
    let mut cesspits_left = usize::from(sectors <= 4) + usize::from(sectors == 1 && length > 40);
    for square in bag.into_iter().cycle().take(wanted) {
        let Some(offset) = free.pop() else { break };
        let square = match square {
            Square::Cesspit if cesspits_left == 0 || length < 8 => Square::Trampoline,
            Square::Teleport if free.is_empty() => Square::Hideout,
            _ => square,
        };
        if square == Square::Teleport
            && let Some(partner) = free.pop()
        {
            let pairs = starts
                .iter()
                .map(|start| [start + offset.min(partner), start + offset.max(partner)]);
            rules.teleports.extend(pairs);
            continue;
        }
        cesspits_left -= usize::from(square == Square::Cesspit);
        rules
            .squares
            .extend(starts.iter().map(|start| (start + offset, square)));
        free.retain(|other| other.abs_diff(offset) > 1);
    }
    rules.teleports.sort_unstable();
}
