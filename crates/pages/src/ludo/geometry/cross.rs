//! The board that everyone knows: forty squares round a cross.

use podhradi_ludo::Setup;

use super::{Camp, Geometry, ORIGIN, seat_starting, spot_at, turned};
use crate::motion::Point;

const TRACK: u8 = 40;
const ARM: usize = 10;
const RADIUS: f32 = 0.44;
const COURT: Point = (-3.6, -3.6);

pub fn suits(setup: &Setup) -> bool {
    let rules = setup.rules();
    let starts_at_a_tip = |&start: &u8| usize::from(start) % ARM == 1;
    (rules.track(), rules.lap(), rules.lane()) == (TRACK, TRACK, None)
        && rules.pieces().len() <= 4
        && setup.starts().iter().all(starts_at_a_tip)
}

/// From the start on the left to the tip of the upper arm.
fn in_first_quarter(index: usize) -> Point {
    match index {
        0..5 => (index as f32 - 5.0, -1.0),
        5..9 => (-1.0, 3.0 - index as f32),
        _ => (0.0, -5.0),
    }
}

fn camp(setup: &Setup, quarter: usize) -> Camp {
    let pieces = setup.rules().pieces().len();
    let spot = |point, radius| spot_at(turned(point, quarter), radius);
    let reach = [0.0, 0.68, 0.78, 0.88][pieces - 1];
    let angle = |slot: usize| (45.0 + 360.0 * slot as f32 / pieces as f32).to_radians();
    let start = quarter * ARM;
    Camp {
        seat: seat_starting(setup, start),
        yard: (0..pieces)
            .map(|slot| spot(super::polar(COURT, reach, angle(slot)), 0.48))
            .collect(),
        court: Some(spot(COURT, 1.68)),
        home: (0..pieces)
            .map(|step| spot((step as f32 - 4.0, 0.0), 0.41))
            .collect(),
        goal: Vec::new(),
        start,
    }
}

pub fn lay_out(setup: &Setup) -> Geometry {
    let road: Vec<_> = (0..usize::from(TRACK))
        .map(|index| turned(in_first_quarter(index % ARM), index / ARM))
        .collect();
    Geometry {
        size: 0.0,
        is_tiled: false,
        squares: road.iter().map(|&point| spot_at(point, RADIUS)).collect(),
        road,
        camps: (0..4).map(|quarter| camp(setup, quarter)).collect(),
        castle: spot_at(ORIGIN, 0.52),
    }
}
