//! What the die and the squares mean for a piece, worked out once for a setup.

use podhradi_game::{MAX_SEATS, Seat};

use crate::board::Layout;
use crate::rules::{MAX_FACE, MAX_TRACK};
use crate::{Direction, Kind, Square};

/// Distances are tabled up to two of the longest rolls, either way.
const FARTHEST: i16 = 2 * MAX_FACE as i16;
const DISTANCES: usize = 2 * FARTHEST as usize + 1;
const POSITIONS: usize = MAX_TRACK as usize + 1;

/// What lies ahead of a position on the track.
#[derive(Clone, Copy, Default)]
pub(super) struct Prospect {
    /// The chance that one roll lands in a cesspit.
    pub(super) fall: f32,
    /// Cesspits between here and home.
    pub(super) cesspits: f32,
    /// The chance that one roll lands on an upgrade.
    pub(super) upgrade: f32,
    /// The rolls that trampolines and teleports would save on one roll, on average.
    pub(super) shortcut: f32,
}

pub(super) struct Odds {
    /// How far one roll gets, on average.
    pub(super) pace: f32,
    /// The chance that a roll enters.
    pub(super) entry: f32,
    /// By distance: the chance that one roll goes exactly so far.
    exactly: [f32; DISTANCES],
    /// By distance: the chance that one roll goes at least so far.
    at_least: [f32; DISTANCES],
    prospects: [[Prospect; POSITIONS]; MAX_SEATS],
}

impl Odds {
    pub(super) fn new(layout: &Layout) -> Self {
        let rules = &layout.rules;
        let each = 1.0 / rules.die.len() as f32;
        let entering = rules
            .die
            .iter()
            .filter(|face| rules.enter_on.contains(face));
        let mut odds = Self {
            pace: rules
                .steps()
                .map(|step| f32::from(step.max(0)) * each)
                .sum(),
            entry: entering.count() as f32 * each,
            exactly: [0.0; DISTANCES],
            at_least: [0.0; DISTANCES],
            prospects: [[Prospect::default(); POSITIONS]; MAX_SEATS],
        };
        let backwards = rules
            .steps()
            .filter(|_| rules.direction == Direction::Choose)
            .map(|step| -step);
        for step in rules.steps().chain(backwards).filter(|&step| step != 0) {
            odds.exactly[(FARTHEST + step) as usize] += each;
            for distance in 1..=step.abs() {
                odds.at_least[(FARTHEST + distance * step.signum()) as usize] += each;
            }
        }
        for seat in 0..layout.seats {
            for at in u8::from(layout.is_ring)..=layout.track {
                odds.prospects[seat][usize::from(at)] = odds.survey(layout, seat, at);
            }
            if layout.is_ring {
                odds.prospects[seat][0].cesspits = odds.prospects[seat][1].cesspits;
            }
        }
        odds
    }

    fn survey(&self, layout: &Layout, seat: Seat, at: u8) -> Prospect {
        let mut prospect = Prospect::default();
        for ahead in at + 1..=layout.track {
            let chance = self.hit(Kind::Normal, i16::from(ahead - at));
            match layout.square(seat, ahead) {
                Square::Cesspit => {
                    prospect.fall += chance;
                    prospect.cesspits += 1.0;
                }
                Square::Upgrade => prospect.upgrade += chance,
                Square::Trampoline => prospect.shortcut += chance,
                Square::Teleport if chance > 0.0 => {
                    let partner = layout.rules.partner(layout.square_of(seat, ahead));
                    let gain = layout.position_of(seat, partner).saturating_sub(ahead);
                    prospect.shortcut += chance * f32::from(gain) / self.pace;
                }
                _ => {}
            }
        }
        prospect
    }

    /// The chance that one roll lets a piece capture at this distance.
    #[inline]
    pub(super) fn hit(&self, kind: Kind, distance: i16) -> f32 {
        let table = if kind.crushes() || kind.stops_short() {
            &self.at_least
        } else {
            &self.exactly
        };
        table
            .get((FARTHEST + distance) as usize)
            .copied()
            .unwrap_or(0.0)
    }

    /// For the yard or the track.
    pub(super) fn prospect(&self, seat: Seat, at: u8) -> Prospect {
        self.prospects[seat][usize::from(at)]
    }
}
