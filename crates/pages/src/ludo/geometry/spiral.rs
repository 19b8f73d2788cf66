//! A line: one road that winds in from the yards to the castle.

use std::f32::consts::{PI, TAU};

use podhradi_ludo::Setup;

use super::goal::Goal;
use super::{
    Camp, Geometry, ORIGIN, SLOT, distance, first_angle, polar, rim_yard, shortest_rim, spot_at,
};
use crate::motion::Point;

/// The least road, so that even the shortest line goes once round the goal.
const SHORTEST_ROAD: f32 = 16.0;
/// Points of the road for each square.
const BENDS: usize = 4;

pub fn lay_out(setup: &Setup) -> Geometry {
    let (track, players) = (usize::from(setup.rules().track()), setup.players());
    let pieces = setup.rules().pieces().len();
    let goal = Goal::new(players, pieces);
    let gap = (SHORTEST_ROAD / track as f32).max(1.0);
    let radius = (0.45 * gap).min(0.62);
    let growth = (2.0 * radius + 0.36) / TAU;
    let innermost = goal.radius() + radius + 0.26;
    // Counted from the goal outwards, since the length of a spiral is then a plain square.
    let reach = |bend: usize| {
        (innermost * innermost + 2.0 * growth * gap * bend as f32 / BENDS as f32).sqrt()
    };
    let last = (track - 1) * BENDS;
    // Square 1 lies on the left, between two yards.
    let angle = |bend| PI + (reach(last) - reach(bend)) / growth;
    let mut road: Vec<Point> = (0..=last)
        .rev()
        .map(|bend| polar(ORIGIN, reach(bend), angle(bend)))
        .collect();
    let squares: Vec<_> = (road.iter().step_by(BENDS))
        .map(|&centre| spot_at(centre, radius))
        .collect();
    road.push(ORIGIN);

    let middle = (-growth * PI / 2.0, -growth * PI / 2.0);
    let farthest = (squares.iter().map(|spot| distance(middle, spot.centre))).fold(0.0, f32::max);
    let rim = (farthest + radius + SLOT + 0.34).max(shortest_rim(players, pieces));
    let camps = (0..players).map(|seat| {
        let angle = first_angle(players) + TAU * seat as f32 / players as f32;
        Camp {
            seat: Some(seat),
            yard: rim_yard(middle, rim, angle, pieces),
            court: None,
            home: Vec::new(),
            goal: goal.stands(angle),
            start: 0,
        }
    });
    Geometry {
        size: 0.0,
        is_tiled: false,
        camps: camps.collect(),
        squares,
        road,
        castle: spot_at(ORIGIN, goal.radius()),
    }
}
