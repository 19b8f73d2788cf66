//! The part of a board that never changes: ground, road, yards, lanes and squares.

use maud::{Markup, html};
use podhradi_ludo::{Setup, Shape, Square};

use super::army::Army;
use super::geometry::{Camp, Geometry, STEP, Spot, bearing, distance, polar};
use super::links::{carrying_links, teleport_links};
use super::looks::{special_square, square_art};
use super::shapes::{ARROW, CHEVRON, circle, sign, through, tile};
use crate::art::stamp;
use crate::motion::Point;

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

pub fn ground(setup: &Setup, geometry: &Geometry) -> Markup {
    let (size, castle) = (geometry.size, geometry.castle);
    let stands = geometry.camps.iter().flat_map(|camp| &camp.goal);
    let free = stands.map(|stand| distance(stand.centre, castle.centre) - stand.radius);
    let free = Spot {
        radius: free.fold(castle.radius, f32::min),
        ..castle
    };
    html! {
        g aria-hidden="true" {
            rect.frame x="2" y="2" width=(size - 4.0) height=(size - 4.0) rx="40" {}
            rect.meadow x="17" y="17" width=(size - 34.0) height=(size - 34.0) rx="26" {}
            @if geometry.is_tiled { (paving(geometry)) } @else { (countryside(setup, geometry)) }
            @for camp in &geometry.camps { g class=(colour_of(camp)) { (camp_places(camp, geometry)) } }
            @if geometry.is_tiled { (circle("square-keep", Spot { radius: free.radius - 8.0, ..free })) }
            (stamp("ludo-goal", castle.centre, (free.radius * if geometry.is_tiled { 1.45 } else { 1.7 }).round()))
            (teleport_links(setup.rules(), geometry))
            @for index in 0..geometry.squares.len() { (track_square(setup, geometry, index)) }
            (carrying_links(setup.rules(), geometry))
        }
    }
}

fn colour_of(camp: &Camp) -> String {
    camp.seat
        .map_or("vacant".to_owned(), |seat| format!("seat-{seat}"))
}

fn cell_of(geometry: &Geometry) -> fn(&str, Spot) -> Markup {
    if geometry.is_tiled { tile } else { circle }
}

/// The index of the last square before a camp's lane.
fn gate(setup: &Setup, camp: &Camp) -> usize {
    (camp.start + usize::from(setup.rules().lap()) - 1) % usize::from(setup.rules().track())
}

/// What lies under a board of round squares.
fn countryside(setup: &Setup, geometry: &Geometry) -> Markup {
    let is_ring = setup.rules().shape() == Shape::Ring;
    let road = through(geometry.road.iter().copied()) + if is_ring { "z" } else { "" };
    let width = 2.0 * geometry.squares[0].radius + 16.0;
    let centres = |spots: &[Spot]| spots.iter().map(|spot| spot.centre).collect::<Vec<_>>();
    html! {
        @if is_ring { path.lawn d=(road) {} }
        (town(geometry))
        @for camp in geometry.camps.iter().filter(|camp| is_ring && camp.court.is_none()) {
            g class=(colour_of(camp)) { (way_in(camp, geometry)) }
        }
        path.kerb d=(road) stroke-width=(width + 7.0) {}
        path.road d=(road) stroke-width=(width) {}
        @for camp in &geometry.camps {
            g class=(colour_of(camp)) {
                @if let Some(court) = camp.court {
                    (circle("court", court))
                    (circle("court-floor", Spot { radius: court.radius - 22.0, ..court }))
                } @else {
                    @let row = through(centres(&camp.yard));
                    path.tray-edge d=(row) {} path.tray d=(row) {}
                }
                @if is_ring {
                    @let end = (!camp.goal.is_empty()).then_some(geometry.castle.centre);
                    @let gate = geometry.squares[gate(setup, camp)].centre;
                    path.lane-link d=(through([gate].into_iter().chain(centres(&camp.home)).chain(end))) {}
                }
            }
        }
        (circle("bailey", geometry.castle))
    }
}

/// The footpath from a yard to its start.
fn way_in(camp: &Camp, geometry: &Geometry) -> Markup {
    let start = geometry.squares[camp.start].centre;
    let slots = camp.yard.iter().map(|slot| slot.centre);
    let nearest =
        slots.min_by(|&one, &other| distance(one, start).total_cmp(&distance(other, start)));
    html! { path.footpath d=(through(nearest.into_iter().chain([start]))) {} }
}

/// What lies under the English board: a paved cross, a walled garden in each corner, and a goal
/// of four triangles.
fn paving(geometry: &Geometry) -> Markup {
    use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, SQRT_2};
    let Spot {
        centre: middle,
        radius,
    } = geometry.castle;
    let (edge, span) = (middle.0 - 7.55 * STEP, 15.1 * STEP);
    html! {
        rect.bailey x=(edge.round()) y=(edge.round()) width=(span.round()) height=(span.round()) rx="18" {}
        @for camp in &geometry.camps {
            g class=(colour_of(camp)) {
                @if let Some(court) = camp.court {
                    (tile("court", court))
                    (tile("court-floor", Spot { radius: court.radius - 30.0, ..court }))
                    (circle("court-ring", Spot { radius: 2.08 * STEP, ..court }))
                    @for (corner, symbol) in ["ludo-tree", "ludo-house", "ludo-tower", "ludo-tree"].into_iter().enumerate() {
                        @let (x, y) = polar(court.centre, 2.76 * STEP, FRAC_PI_4 + FRAC_PI_2 * corner as f32);
                        g.emblem { (stamp(symbol, (x.round(), y.round()), 0.9 * STEP)) }
                    }
                }
                @let outwards = bearing(middle, camp.home[0].centre);
                @let corner = |turn| polar(middle, (radius - 3.0) * SQRT_2, outwards + turn);
                path.court d={ (through([middle, corner(-FRAC_PI_4), corner(FRAC_PI_4)])) "z" } {}
            }
        }
    }
}

/// The yard's slots, the lane and the stands in the goal.
fn camp_places(camp: &Camp, geometry: &Geometry) -> Markup {
    let emblem = |spot: Spot| {
        html! {
            @if let Some(seat) = camp.seat { g.emblem { (stamp(&format!("seats-emblem-{seat}"), spot.centre, spot.radius)) } }
        }
    };
    html! {
        @for &slot in &camp.yard { (circle("slot", slot)) }
        @for &spot in &camp.home { (cell_of(geometry)("home", spot)) (emblem(spot)) }
        @for &spot in &camp.goal { (circle("home", spot)) (emblem(spot)) }
    }
}

fn track_square(setup: &Setup, geometry: &Geometry, index: usize) -> Markup {
    let (rules, spot, cell) = (setup.rules(), geometry.squares[index], cell_of(geometry));
    let is_ring = rules.shape() == Shape::Ring;
    let (number, count) = (index as u8 + 1, geometry.squares.len());
    let next = match geometry.squares.get(index + 1) {
        None if !is_ring => geometry.castle,
        _ => geometry.squares[(index + 1) % count],
    };
    let onward = bearing(spot.centre, next.centre);
    let seated = || geometry.camps.iter().filter(|camp| camp.seat.is_some());
    let starter = seated().find(|camp| camp.start == index);
    let turner = seated().find(|camp| geometry.is_tiled && gate(setup, camp) == index);
    let pair = (rules.teleports().iter()).position(|pair| pair.contains(&number));
    html! {
        @match (rules.square(number), starter) {
            (Square::Plain, Some(camp)) => g class=(if is_ring { colour_of(camp) } else { "common".to_owned() }) {
                (cell("start", spot)) (sign("arrow", ARROW, spot, onward))
            },
            (square, Some(camp)) if is_ring => g.sheltered.(colour_of(camp)) {
                (cell("start", spot)) (square_art(rules, square, spot))
            },
            (Square::Plain, None) => {
                (cell("square", spot))
                @match turner {
                    Some(camp) => g class=(colour_of(camp)) { (sign("turning", ARROW, spot, bearing(spot.centre, camp.home[0].centre))) },
                    None => (sign("chevron", CHEVRON, spot, onward)),
                }
            },
            (square, _) => (special_square(rules, square, pair, spot, cell)),
        }
    }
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
