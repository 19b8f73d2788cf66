//! The English board: a cross of fifteen by fifteen tiles, with its goal in the middle.

use podhradi_ludo::{RulesBuilder, Setup, Shape};

use super::{Camp, Geometry, ORIGIN, polar, seat_starting, spot_at, turned};
use crate::motion::Point;

const ARM: usize = 13;
const LANE: u8 = 5;
const TILE: f32 = 0.47;
const COURT: Point = (-4.58, -4.58);

pub fn suits(rules: &RulesBuilder) -> bool {
    let form = (
        rules.shape,
        rules.track,
        rules.starts,
        rules.lap,
        rules.lane,
    );
    form == (Shape::Ring, 52, Some(4), Some(51), Some(LANE))
}

/// From the start on the left to the far corner of the upper arm.
fn in_first_quarter(index: usize) -> Point {
    match index {
        0..5 => (index as f32 - 6.0, -1.0),
        5..11 => (-1.0, 3.0 - index as f32),
        _ => (index as f32 - 11.0, -7.0),
    }
}

/// In the goal's left triangle: a row along its base, and a second for a large set.
fn stand(slot: usize, pieces: usize) -> (Point, f32) {
    let (x, place, count, radius) = match (pieces, slot) {
        (..=4, _) => (-1.17, slot, pieces, 0.25),
        (_, ..5) => (-1.25, slot, 5, 0.2),
        _ => (-0.83, slot - 5, pieces - 5, 0.2),
    };
    (
        (
            x,
            (place as f32 - (count - 1) as f32 / 2.0) * (2.0 * radius + 0.02),
        ),
        radius,
    )
}

fn camp(setup: &Setup, quarter: usize) -> Camp {
    let pieces = setup.rules().pieces().len();
    let spot = |(point, radius)| spot_at(turned(point, quarter), radius);
    let (reach, radius) = match pieces {
        1 => (0.0, 0.68),
        2..=4 => (1.16, 0.68),
        _ => (1.36, 0.5),
    };
    let angle = |slot: usize| (45.0 + 360.0 * slot as f32 / pieces as f32).to_radians();
    Camp {
        seat: seat_starting(setup, quarter * ARM),
        yard: (0..pieces)
            .map(|slot| spot((polar(COURT, reach, angle(slot)), radius)))
            .collect(),
        court: Some(spot((COURT, 2.9))),
        home: (0..LANE)
            .map(|step| spot(((f32::from(step) - 6.0, 0.0), TILE)))
            .collect(),
        goal: (0..pieces).map(|slot| spot(stand(slot, pieces))).collect(),
        start: quarter * ARM,
    }
}

pub fn lay_out(setup: &Setup) -> Geometry {
    let road: Vec<_> = (0..4 * ARM)
        .map(|index| turned(in_first_quarter(index % ARM), index / ARM))
        .collect();
    Geometry {
        size: 0.0,
        is_tiled: true,
        squares: road.iter().map(|&point| spot_at(point, TILE)).collect(),
        road,
        camps: (0..4).map(|quarter| camp(setup, quarter)).collect(),
        castle: spot_at(ORIGIN, 1.5),
    }
}
