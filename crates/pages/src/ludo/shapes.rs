//! The small shapes that boards, trails and illustrations are made of.

use std::fmt::Write;

use maud::{Markup, Render, html};

use super::geometry::{STEP, Spot, bearing, distance, polar};
use crate::motion::Point;

/// The shapes of a [`sign`].
pub const CHEVRON: &str = "M-5-12 7 0-5 12";
pub const ARROW: &str = "M-25-8H1V-22L28 0 1 22V8H-25z";

pub fn circle(class: &str, Spot { centre, radius }: Spot) -> Markup {
    html! { circle class=(class) cx=(centre.0.round()) cy=(centre.1.round()) r=(radius.round()) {} }
}

pub fn tile(
    class: &str,
    Spot {
        centre: (x, y),
        radius,
    }: Spot,
) -> Markup {
    let side = (2.0 * radius).round();
    html! { rect class=(class) x=((x - radius).round()) y=((y - radius).round()) width=(side) height=(side) rx=((radius * 0.22).round()) {} }
}

/// The `d` of a path through these points. A lone point makes a dot.
pub fn through(points: impl IntoIterator<Item = Point>) -> String {
    let mut path = String::new();
    for (x, y) in points {
        let command = if path.is_empty() { 'M' } else { 'L' };
        let _ = write!(path, "{command}{} {}", x as i32, y as i32);
    }
    path + "h0"
}

/// The `d` of a bow from one point to another.
pub fn bow(from: Point, to: Point) -> String {
    let middle = ((from.0 + to.0) / 2.0, (from.1 + to.1) / 2.0);
    let height = (distance(from, to) * 0.2).max(0.7 * STEP);
    let (x, y) = polar(
        middle,
        height,
        bearing(from, to) + std::f32::consts::FRAC_PI_2,
    );
    format!(
        "M{:.0} {:.0}Q{x:.0} {y:.0} {:.0} {:.0}",
        from.0, from.1, to.0, to.1
    )
}

/// A sign drawn for a spot of radius 45, pointing right, put on `spot` and turned to `angle`.
pub fn sign(class: &str, shape: &str, spot: Spot, angle: f32) -> Markup {
    let Spot {
        centre: (x, y),
        radius,
    } = spot;
    let place = format!(
        "translate({x:.0} {y:.0})rotate({:.0})scale({:.2})",
        angle.to_degrees(),
        radius / 45.0
    );
    html! { path class=(class) d=(shape) transform=(place) {} }
}

/// A small number at the upper left (`side` −1) or upper right (1) of a spot.
pub fn tag(class: &str, Spot { centre, radius }: Spot, side: f32, number: impl Render) -> Markup {
    let (x, y) = (
        (centre.0 + side * radius * 0.72).round(),
        (centre.1 - radius * 0.68).round(),
    );
    let number = number.render();
    html! {
        g.tag.(class).long[number.0.chars().count() > 2] { circle cx=(x) cy=(y) r="21" {} text x=(x) y=(y) dy=".35em" { (number) } }
    }
}
