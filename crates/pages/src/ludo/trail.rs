//! A move drawn on the board: the last one played, or one that is being considered.

use maud::{Markup, html};
use podhradi_ludo::Event;

use super::drawing::{bow, circle, through};
use super::geometry::Spot;
use super::memory::{Deeds, Scenery};

/// The way that the piece goes.
pub fn trail(scenery: &Scenery, deeds: &Deeds) -> Markup {
    html! {
        @for &(figure, event) in deeds {
            @let spot = |seat, at| scenery.spot(seat, at, figure);
            @let leap = |seat, from, to| line("leap", &bow(spot(seat, from).centre, spot(seat, to).centre));
            @match event {
                Event::Entered { seat, .. } => (leap(seat, 0, 1)),
                Event::Stepped { seat, from, to, .. } => {
                    @if from == 0 { (leap(seat, 0, 1)) }
                    (line("walk", &through(scenery.walk(seat, from.max(1), to, figure))))
                },
                Event::Bounced { seat, from, to, .. } | Event::Teleported { seat, from, to, .. } => (leap(seat, from, to)),
                Event::Fell { seat, at, .. } => (leap(seat, at, 0)),
                _ => {},
            }
        }
    }
}

pub fn line(class: &str, path: &str) -> Markup {
    html! { path class={ "edge " (class) } d=(path) {} path class=(class) d=(path) {} }
}

/// A mark on each piece that the move would send back.
pub fn losses(scenery: &Scenery, deeds: &Deeds) -> Markup {
    html! {
        @for &(figure, event) in deeds {
            @if let Event::Captured { seat, at, .. } | Event::Fell { seat, at, .. } = event {
                (loss(scenery.spot(seat, at, figure)))
            }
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
