//! How many turns a piece still needs, by value iteration over the hops of a lone piece. Every
//! square and ability counts here for what it is worth, without a word about any of them.

use super::probe::Hop;
use super::spots::Spots;
use crate::board::Layout;
use crate::node::Face;
use crate::{Kind, Piece};

/// Enough for the differences between nearby positions, which are what a player needs.
const SWEEPS: usize = 12;

/// The hops of one spot, by face and in the order of the faces.
pub(super) type Hops = Vec<(usize, Hop)>;

/// The company that the piece travels in.
#[derive(Clone, Copy)]
pub(super) struct Company {
    /// The share of a roll's ground that another piece gains if this one lets the roll go.
    pub(super) salvage: f32,
    /// The chance of being captured during one roll, for a piece that can be.
    pub(super) hazard: f32,
}

pub(super) struct Journey<'a> {
    pub(super) layout: &'a Layout,
    pub(super) spots: &'a Spots,
    pub(super) faces: &'a [Face],
    pub(super) hops: &'a [Hops],
    /// By spot.
    pub(super) is_exposed: &'a [bool],
}

impl Journey<'_> {
    /// For each spot, the turns that it saves against a normal piece on a plain board.
    pub(super) fn savings(&self, company: Company) -> Vec<f32> {
        let (real, plain) = (self.turns(company, false), self.turns(company, true));
        let usual = |piece: Piece| plain[self.spots.of(Piece::new(Kind::Normal, piece.at))];
        let spots = self.spots.all().zip(real);
        spots.map(|(piece, turns)| usual(piece) - turns).collect()
    }

    /// For each spot of a normal piece: a roll, and a quarter of the rolls that it will have left
    /// when it upgrades, times the chance of that. Waiting keeps a share `patience` of the hope.
    pub(super) fn upgrade_ahead(&self, patience: f32) -> Vec<f32> {
        let Self { layout, spots, .. } = *self;
        let (pace, sides) = (layout.pace(), layout.rules.die.len() as f32);
        let mut hopes = vec![0.0_f32; spots.count()];
        let normal = || spots.all().rev().filter(|piece| piece.kind == Kind::Normal);
        for spot in (0..SWEEPS)
            .flat_map(|_| normal())
            .map(|piece| spots.of(piece))
        {
            let worth = |hop: &Hop| match hop.rest.kind {
                Kind::Normal => hopes[spots.of(hop.rest)],
                _ => 1.0 + f32::from(layout.lap.saturating_sub(hop.rest.at)) / pace / 4.0,
            };
            let (waiting, mut gain) = (patience * hopes[spot], 0.0);
            let mut moving = 0.0_f32;
            for hops in self.hops[spot].chunk_by(|one, other| one.0 == other.0) {
                let share = self.faces[hops[0].0].sides / sides;
                gain += share
                    * hops
                        .iter()
                        .map(|(_, hop)| worth(hop))
                        .fold(waiting, f32::max);
                moving += share;
            }
            hopes[spot] = gain / moving.max(1e-3);
        }
        hopes
    }

    fn turns(&self, company: Company, is_plain: bool) -> Vec<f32> {
        let Self { layout, spots, .. } = *self;
        let (pace, sides) = (layout.pace(), layout.rules.die.len() as f32);
        let ending = self.faces.iter().filter(|face| !face.roll.again);
        let turns_a_roll = ending.map(|face| face.sides / sides).sum::<f32>().max(0.1);
        let road = |at: u8| f32::from(layout.finish.saturating_sub(at)) / pace;
        let mut turns: Vec<f32> = spots.all().map(|piece| 2.0 * road(piece.at)).collect();
        let longest = 4.0 * road(0) + 20.0;
        let travellers = || {
            let all = spots.all().rev();
            all.filter(|piece| {
                piece.at < layout.finish && (!is_plain || piece.kind == Kind::Normal)
            })
        };
        for piece in (0..SWEEPS).flat_map(|_| travellers()) {
            let spot = spots.of(piece);
            let is_exposed = if is_plain {
                layout.is_on_track(piece.at)
            } else {
                self.is_exposed[spot]
            };
            let hazard = if is_exposed { company.hazard } else { 0.0 };
            // Rolls that leave the piece where it is are solved for, not iterated.
            let (mut sum, mut leaving) =
                (hazard * turns[spots.of(Piece::new(piece.kind, 0))], hazard);
            let mut hops = self.hops[spot].iter().peekable();
            for (index, face) in self.faces.iter().enumerate() {
                let mut going = f32::MAX;
                while let Some((_, hop)) = hops.next_if(|(of, _)| *of == index) {
                    going = going.min(if is_plain {
                        f32::from(!face.roll.again)
                            + turns[spots.of(Piece::new(Kind::Normal, hop.to))]
                    } else {
                        f32::from(u8::from(!hop.again) + hop.missed_turns)
                            + turns[spots.of(hop.rest)]
                    });
                }
                let elsewhere =
                    company.salvage * turns_a_roll * f32::from(face.roll.step.max(0)) / pace;
                let staying = f32::from(!face.roll.again) - elsewhere;
                let stays =
                    going == f32::MAX || (company.salvage > 0.0 && staying + turns[spot] < going);
                sum += face.sides / sides * if stays { staying } else { going };
                leaving += if stays { 0.0 } else { face.sides / sides };
            }
            turns[spot] = (sum / leaving.max(1e-3)).clamp(0.0, longest);
        }
        turns
    }
}
