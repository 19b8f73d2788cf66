//! Where everything lies on a board. Each form is laid out in steps of one square, round the
//! origin, and then fitted into a square picture.

mod cross;
mod english;
mod goal;
mod rosette;
mod spiral;
#[cfg(test)]
mod tests;

use podhradi_game::Seat;
use podhradi_ludo::{Setup, Shape};

use crate::motion::Point;

pub use english::suits as is_english;

/// The picture's units in one step from square to square.
pub const STEP: f32 = 100.0;
/// The radius of a place in a yard or a home lane, and the distance between two, in steps.
const SLOT: f32 = 0.39;
const SLOT_GAP: f32 = 0.86;
const MARGIN: f32 = 0.42;

/// A round place, or on a tiled board a square one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub centre: Point,
    pub radius: f32,
}

/// What belongs to one player.
#[derive(Clone, Debug)]
pub struct Camp {
    /// `None` for a start where nobody sits.
    pub seat: Option<Seat>,
    pub yard: Vec<Spot>,
    /// The round court that the yard lies in. Without one it is a row along the rim.
    pub court: Option<Spot>,
    /// The home lane. A line has none.
    pub home: Vec<Spot>,
    /// A stand for each piece, where home ends in a goal.
    pub goal: Vec<Spot>,
    /// The index among the squares of the player's start.
    pub start: usize,
}

#[derive(Clone, Debug)]
pub struct Geometry {
    /// The picture runs from 0 to this, both ways.
    pub size: f32,
    /// Whether squares and courts are square.
    pub is_tiled: bool,
    /// Square 1 comes first.
    pub squares: Vec<Spot>,
    /// The middle line of the road.
    pub road: Vec<Point>,
    /// In the order of the seats, and then the vacant ones.
    pub camps: Vec<Camp>,
    pub castle: Spot,
}

impl Geometry {
    pub fn new(setup: &Setup) -> Self {
        let rules = setup.rules();
        let mut form = match rules.shape() {
            Shape::Line => spiral::lay_out(setup),
            Shape::Ring if english::suits(rules) => english::lay_out(setup),
            Shape::Ring if cross::suits(setup) => cross::lay_out(setup),
            Shape::Ring => rosette::lay_out(setup),
        };
        form.camps
            .sort_by_key(|camp| (camp.seat.is_none(), camp.seat));
        form.fitted()
    }

    /// The square with this number, from 1.
    pub fn square(&self, number: u8) -> Spot {
        self.squares[usize::from(number) - 1]
    }

    /// Every place that a piece can stand on.
    pub fn spots(&self) -> impl Iterator<Item = &Spot> {
        let camps = self.camps.iter();
        (self.squares.iter())
            .chain(camps.flat_map(|camp| camp.yard.iter().chain(&camp.home).chain(&camp.goal)))
    }

    fn fitted(mut self) -> Self {
        let extent = |axis: fn(Point) -> f32| {
            self.spots().fold((0.0_f32, 0.0_f32), |(low, high), spot| {
                let middle = axis(spot.centre);
                (
                    low.min(middle - spot.radius),
                    high.max(middle + spot.radius),
                )
            })
        };
        let ((left, right), (top, bottom)) = (extent(|point| point.0), extent(|point| point.1));
        let size = (right - left).max(bottom - top) + 2.0 * MARGIN;
        let shift = ((size - left - right) / 2.0, (size - top - bottom) / 2.0);
        // Whole numbers keep the markup short.
        let fit = |(x, y): Point| {
            (
                ((x + shift.0) * STEP).round(),
                ((y + shift.1) * STEP).round(),
            )
        };
        let camps = self.camps.iter_mut().flat_map(|camp| {
            (camp.yard.iter_mut().chain(&mut camp.home))
                .chain(&mut camp.goal)
                .chain(&mut camp.court)
        });
        for spot in self
            .squares
            .iter_mut()
            .chain(camps)
            .chain([&mut self.castle])
        {
            *spot = spot_at(fit(spot.centre), (spot.radius * STEP).round());
        }
        self.road.iter_mut().for_each(|point| *point = fit(*point));
        self.size = (size * STEP).round();
        self
    }
}

pub fn distance(one: Point, other: Point) -> f32 {
    (one.0 - other.0).hypot(one.1 - other.1)
}

/// The point at `radius` from `centre`. Angles grow clockwise from the right.
pub fn polar(centre: Point, radius: f32, angle: f32) -> Point {
    (
        centre.0 + radius * angle.cos(),
        centre.1 + radius * angle.sin(),
    )
}

/// The angle at which `to` lies from `from`.
pub fn bearing(from: Point, to: Point) -> f32 {
    (to.1 - from.1).atan2(to.0 - from.0)
}

const ORIGIN: Point = (0.0, 0.0);

fn spot_at(centre: Point, radius: f32) -> Spot {
    Spot { centre, radius }
}

fn turned(point: Point, quarters: usize) -> Point {
    (0..quarters).fold(point, |(x, y), _| (-y, x))
}

/// Who starts on the square with this index.
fn seat_starting(setup: &Setup, start: usize) -> Option<Seat> {
    (0..setup.players()).find(|&seat| usize::from(setup.start_of(seat)) == start + 1)
}

/// A yard as a row along a circle, with its middle at `angle`.
fn rim_yard(centre: Point, radius: f32, angle: f32, pieces: usize) -> Vec<Spot> {
    let offset = |slot: usize| ((pieces - 1) as f32 / 2.0 - slot as f32) * SLOT_GAP / radius;
    (0..pieces)
        .map(|slot| spot_at(polar(centre, radius, angle + offset(slot)), SLOT))
        .collect()
}

/// The smallest circle along which `yards` of these fit.
fn shortest_rim(yards: usize, pieces: usize) -> f32 {
    yards as f32 * (pieces as f32 * SLOT_GAP + 0.6) / std::f32::consts::TAU
}

/// The angle of the first of so many camps. Two or four go in the corners, which are free.
fn first_angle(camps: usize) -> f32 {
    let degrees: f32 = match camps {
        2 | 4 => 225.0,
        3 => 210.0,
        5 => 198.0,
        _ => 180.0,
    };
    degrees.to_radians()
}
