//! The part of a board that never changes: ground, road, yards, lanes and squares.

use std::fmt::Write;

use maud::{Markup, Render, html};
use podhradi_ludo::{Setup, Shape, Square};

use super::army::Army;
use super::geometry::{Camp, Geometry, STEP, Spot, bearing, distance, polar};
use crate::art::stamp;
use crate::motion::Point;

/// The hues of the theme that pairs of teleports take in turn.
const TELEPORT_HUES: [&str; 6] = ["pink", "orange", "teal", "violet", "green", "grey"];
/// The shapes of a [`sign`].
const CHEVRON: &str = "M-5-12 7 0-5 12";
pub const ARROW: &str = "M-25-8H1V-22L28 0 1 22V8H-25z";

/// A whole board as a picture, with the pieces in their yards. `on_top` is drawn over it, in the
/// units of `geometry`.
pub fn picture(setup: &Setup, geometry: &Geometry, on_top: Markup) -> Markup {
    html! {
        svg.ludo-board viewBox=(view_box(geometry)) {
            (ground(setup, geometry))
            (Army::new(setup).still(setup, geometry))
            (on_top)
        }
    }
}

pub fn view_box(geometry: &Geometry) -> String {
    format!("0 0 {0} {0}", geometry.size)
}

pub fn circle(class: &str, Spot { centre, radius }: Spot) -> Markup {
    html! { circle class=(class) cx=(centre.0.round()) cy=(centre.1.round()) r=(radius.round()) {} }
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

pub fn ground(setup: &Setup, geometry: &Geometry) -> Markup {
    let is_ring = setup.rules().shape() == Shape::Ring;
    let size = geometry.size;
    let road = through(geometry.road.iter().copied()) + if is_ring { "z" } else { "" };
    let width = 2.0 * geometry.squares[0].radius + 16.0;
    let castle = geometry.castle;
    let stands = geometry.camps.iter().flat_map(|camp| &camp.goal);
    let free = stands.map(|stand| distance(stand.centre, castle.centre) - stand.radius);
    let keep = 1.7 * free.fold(castle.radius, f32::min);
    html! {
        g aria-hidden="true" {
            rect.frame x="2" y="2" width=(size - 4.0) height=(size - 4.0) rx="40" {}
            rect.meadow x="17" y="17" width=(size - 34.0) height=(size - 34.0) rx="26" {}
            @if is_ring { path.lawn d=(road) {} }
            (town(geometry))
            @for camp in &geometry.camps { g class=(colour_of(camp)) { (way_in(camp, geometry, is_ring)) } }
            path.kerb d=(road) stroke-width=(width + 7.0) {}
            path.road d=(road) stroke-width=(width) {}
            (circle("bailey", castle))
            @for camp in &geometry.camps { g class=(colour_of(camp)) { (camp_ground(camp, geometry, is_ring)) } }
            (stamp("ludo-goal", castle.centre, keep.round()))
            @for (pair, &[one, other]) in setup.rules().teleports().iter().enumerate() {
                path.link.(pair_colour(pair)) d=(bow(geometry.square(one).centre, geometry.square(other).centre)) {}
            }
            @for index in 0..geometry.squares.len() { (track_square(setup, geometry, index)) }
        }
    }
}

fn colour_of(camp: &Camp) -> String {
    camp.seat
        .map_or("vacant".to_owned(), |seat| format!("seat-{seat}"))
}

fn pair_colour(pair: usize) -> String {
    format!("hue-{}", TELEPORT_HUES[pair % TELEPORT_HUES.len()])
}

/// The footpath from a yard to its start.
fn way_in(camp: &Camp, geometry: &Geometry, is_ring: bool) -> Markup {
    let start = geometry.squares[camp.start].centre;
    let slots = camp.yard.iter().map(|slot| slot.centre);
    let nearest =
        slots.min_by(|&one, &other| distance(one, start).total_cmp(&distance(other, start)));

    html! { @if is_ring && camp.court.is_none() { path.footpath d=(through(nearest.into_iter().chain([start]))) {} } }
}

fn camp_ground(camp: &Camp, geometry: &Geometry, is_ring: bool) -> Markup {
    let centres = |spots: &[Spot]| spots.iter().map(|spot| spot.centre).collect::<Vec<_>>();
    let count = geometry.squares.len();
    let gate = geometry.squares[(camp.start + count - 1) % count];
    html! {
        @if let Some(court) = camp.court {
            (circle("court", court))
            (circle("court-floor", Spot { radius: court.radius - 22.0, ..court }))
        } @else {
            @let row = through(centres(&camp.yard));
            path.tray-edge d=(row) {} path.tray d=(row) {}
        }
        @for &slot in &camp.yard { (circle("slot", slot)) }
        @if is_ring {
            path.lane-link d=(through([gate.centre].into_iter().chain(centres(&camp.home)))) {}
        }
        @for &spot in camp.home.iter().chain(&camp.goal) {
            (circle("home", spot))
            @if let Some(seat) = camp.seat {
                g.emblem { (stamp(&format!("seats-emblem-{seat}"), spot.centre, spot.radius)) }
            }
        }
    }
}

fn track_square(setup: &Setup, geometry: &Geometry, index: usize) -> Markup {
    let (rules, spot) = (setup.rules(), geometry.squares[index]);
    let is_ring = rules.shape() == Shape::Ring;
    let (number, count) = (index as u8 + 1, geometry.squares.len());
    let next = match geometry.squares.get(index + 1) {
        None if !is_ring => geometry.castle,
        _ => geometry.squares[(index + 1) % count],
    };
    let onward = bearing(spot.centre, next.centre);
    let starter = (geometry.camps.iter()).find(|camp| camp.start == index && camp.seat.is_some());
    let pair = rules
        .teleports()
        .iter()
        .position(|pair| pair.contains(&number));
    html! {
        @match (rules.square(number), starter) {
            (Square::Plain, Some(camp)) => g class=(if is_ring { colour_of(camp) } else { "common".to_owned() }) {
                (circle("start", spot)) (sign("arrow", ARROW, spot, onward))
            },
            (Square::Plain, None) => { (circle("square", spot)) (sign("chevron", CHEVRON, spot, onward)) },
            (square, _) => (special_square(square, pair, spot)),
        }
    }
}

/// `pair` is the index of a teleport's pair, which shows as its colour and its tag.
pub fn special_square(square: Square, pair: Option<usize>, spot: Spot) -> Markup {
    let name = square.name();
    let hue = match square {
        Square::Cesspit => "brown",
        Square::Bumper => "red",
        Square::Hideout => "green",
        Square::Upgrade => "violet",
        _ => "blue",
    };
    html! {
        g class={ "hued " (pair.map_or(format!("hue-{hue}"), pair_colour)) } {
            (circle(&format!("square {name}"), spot))
            (stamp(&format!("ludo-{name}"), spot.centre, (spot.radius * 1.85).round()))
            @if let Some(pair) = pair { (tag("pair-tag", spot, -1.0, pair + 1)) }
        }
    }
}

/// A small number at the upper left (`side` −1) or upper right (1) of a spot.
pub fn tag(class: &str, Spot { centre, radius }: Spot, side: f32, number: impl Render) -> Markup {
    let (x, y) = (
        (centre.0 + side * radius * 0.72).round(),
        (centre.1 - radius * 0.68).round(),
    );
    html! { g.tag.(class) { circle cx=(x) cy=(y) r="21" {} text x=(x) y=(y + 10.0) { (number) } } }
}

/// Roofs and trees wherever the game leaves room.
fn town(geometry: &Geometry) -> Markup {
    const SIZE: f32 = 0.74 * STEP;
    let courts = geometry.camps.iter().filter_map(|camp| camp.court.as_ref());
    let taken: Vec<_> = geometry
        .spots()
        .chain(courts)
        .chain([&geometry.castle])
        .collect();
    let is_free = |point: Point| {
        let clear = |centre, radius| distance(centre, point) > radius + SIZE * 0.7;
        let road = geometry.squares[0].radius;
        taken.iter().all(|spot| clear(spot.centre, spot.radius))
            && geometry.road.iter().all(|&bend| clear(bend, road))
    };
    let across = ((geometry.size - STEP * 1.4) / (SIZE * 1.2)) as usize;
    let at = |line: f32| (STEP * 0.7 + line * (geometry.size - STEP * 1.4) / across as f32).round();
    let plots =
        (0..=across).flat_map(|row| (0..=across - row % 2).map(move |column| (row, column)));
    html! {
        g.town-ink {
            @for (row, column) in plots {
                @let point = (at(column as f32 + (row % 2) as f32 / 2.0), at(row as f32));
                @let symbol = ["ludo-house", "ludo-tree", "ludo-tower", "ludo-tree", "ludo-house"][(row * 3 + column * column) % 5];
                @if is_free(point) { (stamp(symbol, point, SIZE)) }
            }
        }
    }
}
