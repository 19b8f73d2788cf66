//! Where squares lead: dotted bows, ladders and snakes.

use std::f32::consts::{FRAC_PI_2, TAU};

use maud::{Markup, html};
use podhradi_ludo::{Carry, Invention, Picture, Rules, Square, SquareAbilities};
use podhradi_model::design::square_emblem;

use super::geometry::{Geometry, STEP, Spot, bearing, distance, polar};
use super::looks::square_hue;
use super::shapes::{bow, circle, through};
use crate::motion::Point;

pub fn teleport_links(rules: &Rules, geometry: &Geometry) -> Markup {
    html! {
        @for (pair, &[one, other]) in rules.teleports().iter().enumerate() {
            path.link.(square_hue(rules, Square::Teleport, Some(pair))) d=(bow(geometry.square(one).centre, geometry.square(other).centre)) {}
        }
    }
}

/// From each invented square that leads to another.
pub fn carrying_links(rules: &Rules, geometry: &Geometry) -> Markup {
    html! {
        @for number in 1..=rules.track() {
            @let square = rules.square(number);
            @if let Some(invention) = rules.invented_square(square)
                && let Some(target) = far_end(rules, invention, number).filter(|&target| target != number)
            {
                g class=(square_hue(rules, square, None)) {
                    (link(square_emblem(invention), geometry.square(number), geometry.square(target)))
                }
            }
        }
    }
}

/// A square that carries by a distance shows that as a number, unless it is a ladder or a snake.
fn far_end(rules: &Rules, invention: &Invention<SquareAbilities>, number: u8) -> Option<u8> {
    match (invention.abilities.carry?, square_emblem(invention)) {
        (Carry::To(target), _) => Some(target),
        (Carry::By(steps), Picture::Ladder | Picture::Snake) => {
            (number.checked_add_signed(steps)).filter(|target| (1..=rules.track()).contains(target))
        }
        _ => None,
    }
}

/// It sets off from the rim of `from`, so that the picture there stays in sight.
pub fn link(picture: Picture, from: Spot, to: Spot) -> Markup {
    let angle = bearing(from.centre, to.centre);
    let start = polar(from.centre, from.radius * 0.9, angle);
    let length = distance(start, to.centre);
    let point = |along: f32, aside: f32| -> Point {
        polar(polar(start, along, angle), aside, angle + FRAC_PI_2)
    };
    let edged = |class: &str, path: &str| html! { path.link-edge.(class) d=(path) {} path.link-body.(class) d=(path) {} };
    match picture {
        Picture::Ladder => {
            let rungs = (0..(length / 30.0) as usize).map(|rung| 18.0 + 30.0 * rung as f32);
            let rungs = rungs.map(|along| through([point(along, -17.0), point(along, 17.0)]));
            let rails =
                [-17.0, 17.0].map(|aside| through([point(0.0, aside), point(length, aside)]));
            edged("ladder", &rungs.chain(rails).collect::<String>())
        }
        Picture::Snake => {
            let (bends, waves) = ((length / 10.0) as usize + 1, (length / (1.6 * STEP)).ceil());
            let parts = (0..=bends).map(|bend| bend as f32 / bends as f32);
            let body =
                through(parts.map(|part| point(part * length, 15.0 * (part * waves * TAU).sin())));
            html! { (edged("snake", &body)) path.scales d=(body) {} }
        }
        _ => html! {
            path.link d=(bow(start, to.centre)) {}
            (circle("link-end", Spot { radius: to.radius * 0.4, ..to }))
        },
    }
}
