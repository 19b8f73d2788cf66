//! Rules drawn from a seed.
//!
//! The die grows with the track, and pieces and cesspits are dropped until the game should take
//! a few hundred rolls. Home may always be jumped in, and cesspits lie far apart, so no game meets
//! a dead end.

use podhradi_game::{Chance, MAX_SEATS};

use super::builder::classic;
use super::{MAX_TRACK, MIN_TRACK};
use crate::{Direction, Kind, RulesBuilder, Shape, Square, Switch};

/// The longest that a game of four or more should be expected to take.
const MOST_ROLLS: f64 = 600.0;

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

/// `shape` and `track` are drawn unless they are given. A ring repeats for each of its `starts`.
pub(super) fn draw(
    seed: u64,
    players: usize,
    shape: Option<Shape>,
    track: Option<u8>,
    starts: Option<u8>,
) -> RulesBuilder {
    let players = players.clamp(2, MAX_SEATS);
    let chance = &mut Chance::new(Chance::derive_seed(seed, u64::from_be_bytes(*b"wildludo")));
    let mut rules = classic();
    rules.players = Some(players);
    let drawn_shape = if chance.fraction() < 0.3 {
        Shape::Line
    } else {
        Shape::Ring
    };
    rules.starts = starts;
    rules.shape = shape.unwrap_or(drawn_shape);
    let sectors = if rules.shape == Shape::Ring {
        starts.map_or(players, usize::from)
    } else {
        1
    };
    rules.track = track.unwrap_or_else(|| draw_track(chance, sectors));
    draw_die(chance, &mut rules, players);
    draw_pieces(chance, &mut rules);
    draw_squares(chance, &mut rules, sectors);
    for &(switch, likelihood) in SWITCHES {
        let fits = rules.shape == Shape::Ring || !switch.is_ring_only();
        rules.switch(switch, chance.fraction() < likelihood && fits);
    }
    if rules.direction == Direction::OddBack {
        disarm(&mut rules);
    }
    rules.switch(Switch::ThreeTries, rules.shape == Shape::Ring);
    shorten(&mut rules, players);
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

fn draw_die(chance: &mut Chance, rules: &mut RulesBuilder, players: usize) {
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
        // On a longer track, players who go back as often as forward would never arrive.
        2..=5 if rules.track <= if players <= 4 { 24 } else { 18 } => {
            rules.direction = Direction::Choose
        }
        6..=8 if rules.track <= 20 => rules.direction = Direction::OddBack,
        _ => {}
    }
}

fn draw_pieces(chance: &mut Chance, rules: &mut RulesBuilder) {
    let most_normal = if rules.track < 20 { 2 } else { 4 };
    rules.pieces = vec![Kind::Normal; between(chance, 2, most_normal)];
    for (kind, likelihood) in [(Kind::Tank, 0.6), (Kind::Helicopter, 0.7)] {
        if chance.fraction() < likelihood {
            rules.pieces.push(kind);
        }
    }
}

/// Draws one sector and repeats it from each start, so that every seat meets the same board.
fn draw_squares(chance: &mut Chance, rules: &mut RulesBuilder, sectors: usize) {
    let starts: Vec<u8> = (0..sectors)
        .map(|seat| rules.start_of(seat, sectors))
        .collect();
    // Sectors differ only on a track that was given, and then the shortest sets the length.
    let length: usize = starts
        .get(1)
        .map_or(rules.track, |second| second - 1)
        .into();
    let mut free: Vec<u8> = (1..length as u8).collect();
    chance.shuffle(&mut free);
    let mut bag = SQUARES.to_vec();
    chance.shuffle(&mut bag);
    let wanted = between(chance, length.div_ceil(8), length.div_ceil(4));
    let mut cesspits_left = if sectors == 1 && length > 40 { 2 } else { 1 };
    for square in bag.into_iter().cycle().take(wanted) {
        let Some(offset) = free.pop() else { break };
        free.retain(|other| other.abs_diff(offset) > 1);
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
    }
    rules.teleports.sort_unstable();
}

/// Leaves no piece that cannot be captured. With only even steps forward, a few of those can
/// block each other for good.
fn disarm(rules: &mut RulesBuilder) {
    rules.switch(Switch::SafeStarts, false);
    let armoured = rules.pieces.iter_mut().filter(|kind| **kind == Kind::Tank);
    armoured.for_each(|kind| *kind = Kind::Normal);
    let upgrades = rules
        .squares
        .values_mut()
        .filter(|square| **square == Square::Upgrade);
    upgrades.for_each(|square| *square = Square::Hideout);
}

/// Drops normal pieces down to a set of three, then cesspits, then one more piece.
fn shorten(rules: &mut RulesBuilder, players: usize) {
    let is_long =
        |rules: &RulesBuilder| rolls_a_player(rules, players) * players.max(4) as f64 > MOST_ROLLS;
    while is_long(rules) && rules.pieces.len() > 3 {
        rules.pieces.remove(0);
    }
    if is_long(rules) {
        let cesspits = rules
            .squares
            .values_mut()
            .filter(|square| **square == Square::Cesspit);
        cesspits.for_each(|square| *square = Square::Bumper);
    }
    if is_long(rules) && rules.pieces.len() > 2 {
        rules.pieces.remove(0);
    }
}

/// A fit to games between `leader`s, good to about a fifth. It avoids `powf`, whose last digit
/// differs between machines.
fn rolls_a_player(rules: &RulesBuilder, players: usize) -> f64 {
    let by_shape = |ring, line| {
        if rules.shape == Shape::Ring {
            ring
        } else {
            line
        }
    };
    let (pieces, track) = (rules.pieces.len() as f64, f64::from(rules.track));
    let top = f64::from(rules.again_on[0]);
    let lap = track / top;
    let mut rolls = by_shape(4.4, 3.7) * pieces * (lap * lap.sqrt()).sqrt();
    rolls *= 1.0 + by_shape(0.2, 0.0) * players as f64 * pieces / track;
    for _ in rules
        .squares
        .values()
        .filter(|&&square| square == Square::Cesspit)
    {
        rolls *= 1.0 + by_shape(1.5, 0.8) / top;
    }
    let delays = [
        (rules.die[0] < 0, 1.25),
        (rules.direction == Direction::Choose, by_shape(1.15, 1.6)),
        (
            rules.direction == Direction::OddBack,
            by_shape(1.0 + 0.8 * lap, 3.2),
        ),
        (rules.is_on(Switch::MustCapture), by_shape(1.25, 1.6)),
    ];
    delays
        .iter()
        .filter(|(applies, _)| *applies)
        .fold(rolls, |rolls, (_, factor)| rolls * factor)
}
