//! A move drawn on the board: the last one played, or one that is being considered.

use maud::{Markup, html};

use super::deeds::{Act, Deed};
use super::drawing::{bow, circle, through};
use super::geometry::Spot;
use super::memory::Scenery;

/// The way that the piece goes.
pub fn trail(scenery: &Scenery, deeds: &[Deed]) -> Markup {
    html! {
        @for &Deed { figure, act, from, to } in deeds {
            @let leap = |to| line("leap", &bow(scenery.spot(figure, from).centre, scenery.spot(figure, to).centre));
            @match act {
                Act::Walk => {
                    @if from == 0 { (leap(1)) }
                    (line("walk", &through(scenery.walk(figure, from.max(1), to))))
                },
                Act::Leap | Act::Warp | Act::Fall => (leap(to)),
                Act::Captured | Act::Rejoice => {},
            }
        }
    }
}

pub fn line(class: &str, path: &str) -> Markup {
    html! { path class={ "edge " (class) } d=(path) {} path class=(class) d=(path) {} }
}

/// A mark on each piece that the move would send back.
pub fn losses(scenery: &Scenery, deeds: &[Deed]) -> Markup {
    html! {
        @for deed in deeds.iter().filter(|deed| matches!(deed.act, Act::Captured | Act::Fall)) {
            (loss(scenery.spot(deed.figure, deed.from)))
        }
    }
}

pub fn loss(
    Spot {
        centre: (x, y),
        radius,
    }: Spot,
) -> Markup {
    let centre = (x + radius * 0.62, y - radius * 0.62);
    html! {
        (circle("loss", Spot { centre, radius: 25.0 }))
        path.loss-cross d=(format!("M{:.0} {:.0}m-10-10l20 20m0-20l-20 20", centre.0, centre.1)) {}
    }
}
