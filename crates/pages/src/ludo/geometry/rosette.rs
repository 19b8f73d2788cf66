//! Any other ring: a circle, folded into petals when it is long. Home lanes run from the tips
//! towards the castle, and the yards lie outside.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use podhradi_ludo::Setup;

use super::goal::Goal;
use super::{
    Camp, Geometry, ORIGIN, SLOT, SLOT_GAP, bearing, distance, first_angle, polar, rim_yard,
    seat_starting, shortest_rim, spot_at,
};
use crate::motion::Point;

/// The road that one square takes. A bend brings neighbours closer than that.
const ROAD_PER_SQUARE: f32 = 1.04;
/// Half the distance between the two sides of a fold.
const FOLD: f32 = 0.66;
/// The nearest that a home lane comes to the middle.
const HUB: f32 = 1.15;
const USUAL_RADIUS: f32 = 0.45;
const LARGEST_RADIUS: f32 = 0.66;

/// A circle with `petals` straight folds towards its middle, which may be none.
#[derive(Clone, Copy)]
struct RosetteOutline {
    radius: f32,
    petals: usize,
    /// The radius of the bend from the circle into a fold.
    shoulder: f32,
    /// How far from the middle a fold turns back.
    bottom: f32,
}

impl RosetteOutline {
    fn circle(radius: f32) -> Self {
        Self {
            radius,
            petals: 0,
            shoulder: 0.0,
            bottom: 0.0,
        }
    }

    /// The shallowest folds that make the road `length` long, if they keep clear of each other
    /// and of the `hub` and of lanes that end at `lane_end` from the middle.
    fn folded(radius: f32, petals: usize, length: f32, hub: f32, lane_end: f32) -> Option<Self> {
        let spread = (PI / petals as f32).sin();
        let shoulder = ((radius * spread - FOLD) / (1.0 + spread) - 0.01).min(1.7);
        let mut outline = Self {
            radius,
            petals,
            shoulder,
            bottom: 0.0,
        };
        let mouth = outline.shoulder_centre().0;
        let spare = outline.legs().iter().sum::<f32>() - length / (2 * petals) as f32;
        outline.bottom = spare.min(mouth);
        let beside_lane = FOLD + 0.95;
        let room = if lane_end * spread < beside_lane {
            beside_lane
        } else {
            FOLD + 0.62
        };
        let fits = shoulder > FOLD && outline.bottom >= (room / spread).max(FOLD + hub + 0.35);
        fits.then_some(outline)
    }

    /// With the fold along the x axis.
    fn shoulder_centre(self) -> Point {
        let across = FOLD + self.shoulder;
        (
            ((self.radius - self.shoulder).powi(2) - across * across).sqrt(),
            across,
        )
    }

    /// The lengths from a tip to the bottom of a fold: rim, shoulder, side and turn.
    fn legs(self) -> [f32; 4] {
        let centre = self.shoulder_centre();
        let angle = bearing(ORIGIN, centre);
        [
            self.radius * (PI / self.petals as f32 - angle),
            self.shoulder * (angle + FRAC_PI_2),
            centre.0 - self.bottom,
            FOLD * FRAC_PI_2,
        ]
    }

    /// The point so far from a tip towards the fold along the x axis.
    fn along_half_petal(self, part: f32) -> Point {
        let [rim, shoulder, side, turn] = self.legs();
        let centre = self.shoulder_centre();
        let gone = part * (rim + shoulder + side + turn);
        if gone < rim {
            polar(
                ORIGIN,
                self.radius,
                PI / self.petals as f32 - gone / self.radius,
            )
        } else if gone < rim + shoulder {
            polar(
                centre,
                self.shoulder,
                bearing(ORIGIN, centre) - (gone - rim) / self.shoulder,
            )
        } else if gone < rim + shoulder + side {
            (centre.0 - (gone - rim - shoulder), FOLD)
        } else {
            polar(
                (self.bottom, 0.0),
                FOLD,
                FRAC_PI_2 + (gone - rim - shoulder - side) / FOLD,
            )
        }
    }

    /// The point after this part of a lap from the tip at `angle`.
    fn point(self, angle: f32, lap: f32) -> Point {
        if self.petals == 0 {
            return polar(ORIGIN, self.radius, angle + lap * TAU);
        }
        let petals = lap * self.petals as f32;
        let past_fold = 2.0 * petals.fract() - 1.0;
        let point = self.along_half_petal(1.0 - past_fold.abs());
        let fold = angle + (petals.floor() + 0.5) * TAU / self.petals as f32;
        polar(
            ORIGIN,
            distance(ORIGIN, point),
            fold + bearing(ORIGIN, point).copysign(past_fold),
        )
    }
}

/// The smallest outline with `length` of road and a tip for each of the `sectors`.
fn smallest(sectors: usize, length: f32, hub: f32, lane: f32, least: f32) -> RosetteOutline {
    let circle = (length / TAU).max(least);
    let radii = (0..).map(|tenths| least + tenths as f32 / 10.0);
    // Petals have to be worth their bends.
    let mut radii = radii.take_while(|radius| radius * 1.08 < circle);
    let folded = radii.find_map(|radius| {
        let mut counts = (sectors..=12).step_by(sectors).filter(|&petals| petals > 2);
        counts.find_map(|petals| RosetteOutline::folded(radius, petals, length, hub, radius - lane))
    });
    folded.unwrap_or(RosetteOutline::circle(circle))
}

pub fn lay_out(setup: &Setup) -> Geometry {
    let (track, pieces) = (
        usize::from(setup.rules().track()),
        setup.rules().pieces().len(),
    );
    let starts: Vec<_> = (setup.starts().iter())
        .map(|&start| usize::from(start) - 1)
        .collect();
    let sectors = starts.len();
    let longest = track.div_ceil(sectors);
    let goal = setup.rules().lane().map(|_| Goal::new(sectors, pieces));
    let hub = goal.map_or(HUB, |goal| goal.radius() + SLOT + 0.1);
    let homes = setup.rules().lane().map_or(pieces, usize::from);
    let lane = |square: f32| square + SLOT + 0.1 + (homes as f32 - 1.0) * SLOT_GAP;
    // Where the lanes stretch a short ring, its squares grow to fill it.
    let chord = 2.0 * (hub + lane(USUAL_RADIUS)) * (PI / (longest * sectors) as f32).sin();
    let radius = (chord * USUAL_RADIUS).clamp(USUAL_RADIUS, LARGEST_RADIUS);
    let beyond = radius + SLOT + 0.34;
    let least = (hub + lane(radius)).max(shortest_rim(sectors, pieces) - beyond);
    let length = (longest * sectors) as f32 * ROAD_PER_SQUARE;
    let outline = smallest(sectors, length, hub, lane(radius), least);

    let lap = |sector: usize, part: f32| (sector as f32 + part) / sectors as f32;
    // A tip is where a lap ends, so a start lies further on by the squares that the lap leaves out.
    let left_out = track - usize::from(setup.rules().lap());
    let to_start = lap(0, 1.0 / longest as f32) + left_out as f32 / track as f32;
    let lead = bearing(ORIGIN, outline.point(0.0, to_start));
    let first = first_angle(sectors) - if outline.petals == 0 { lead } else { 0.0 };
    let squares = starts.iter().enumerate().flat_map(|(sector, start)| {
        let count = starts.get(sector + 1).unwrap_or(&track) - start;
        (1..=count).map(move |step| outline.point(first, lap(sector, step as f32 / count as f32)))
    });
    let mut squares: Vec<_> = squares.map(|centre| spot_at(centre, radius)).collect();
    squares.rotate_left(left_out);
    let camps = starts.iter().enumerate().map(|(sector, &start)| {
        let angle = first + lap(sector, 0.0) * TAU;
        let from_middle = |step| outline.radius - lane(radius) + step as f32 * SLOT_GAP;
        Camp {
            seat: seat_starting(setup, start),
            yard: rim_yard(ORIGIN, outline.radius + beyond, angle + lead, pieces),
            court: None,
            home: (0..homes)
                .rev()
                .map(|step| spot_at(polar(ORIGIN, from_middle(step), angle), SLOT))
                .collect(),
            goal: goal.map_or_else(Vec::new, |goal| goal.stands(angle)),
            start,
        }
    });
    let fold_end = if outline.petals == 0 {
        outline.radius
    } else {
        outline.bottom - FOLD
    };
    let free = (outline.radius - lane(radius)).min(fold_end - 0.15) - SLOT - 0.14;
    let bends = 4 * track.max(24);
    Geometry {
        size: 0.0,
        is_tiled: false,
        squares,
        road: (0..bends)
            .map(|bend| outline.point(first, bend as f32 / bends as f32))
            .collect(),
        camps: camps.collect(),
        castle: spot_at(ORIGIN, goal.map_or(free.min(1.5), Goal::radius)),
    }
}
