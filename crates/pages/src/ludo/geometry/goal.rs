//! A goal that holds any number of pieces. Each gets a stand of its own round the castle.

use std::f32::consts::TAU;

use super::{ORIGIN, Spot, polar, spot_at};

const STAND: f32 = 0.28;
const GAP: f32 = 0.6;
/// The nearest that stands come to the middle, where the castle is.
const INNERMOST: f32 = 0.9;

#[derive(Clone, Copy)]
pub struct Goal {
    /// The radius of the outer row of stands.
    outer: f32,
    camps: usize,
    pieces: usize,
}

impl Goal {
    /// The smallest with room for all.
    pub fn new(camps: usize, pieces: usize) -> Self {
        let mut goal = Self {
            outer: INNERMOST,
            camps,
            pieces,
        };
        while goal.stands(0.0).len() < pieces {
            goal.outer += 0.05;
        }
        goal
    }

    pub fn radius(self) -> f32 {
        self.outer + STAND + 0.12
    }

    /// Those of the camp that lies at `angle`.
    pub fn stands(self, angle: f32) -> Vec<Spot> {
        let mut stands = Vec::new();
        let rows = (0..).map(|row| self.outer - row as f32 * GAP);
        for radius in rows.take_while(|&radius| radius >= INNERMOST) {
            let room = (TAU * radius / self.camps as f32 / GAP) as usize;
            let count = room.min(self.pieces - stands.len());
            let offset = |slot: usize| (slot as f32 - (count as f32 - 1.0) / 2.0) * GAP / radius;
            stands.extend(
                (0..count).map(|slot| spot_at(polar(ORIGIN, radius, angle + offset(slot)), STAND)),
            );
        }
        stands
    }
}
