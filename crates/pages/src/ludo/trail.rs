//! A move drawn on the board: the last one played, or one that is being considered.

use maud::{Markup, html};
use podhradi_ludo::{Event, Shape};

use super::army::spot_of;
use super::geometry::Spot;
use super::memory::LudoMemory;
use super::piece_effects::{EffectKind, PieceEffect};
use super::scenery::Scenery;
use super::shapes::{bow, circle, through};

/// The way that the piece goes.
pub fn trail(scenery: &Scenery, effects: &[PieceEffect]) -> Markup {
    html! {
        @for &PieceEffect { figure, act, from, to } in effects {
            @let leap = |to| line("leap", &bow(scenery.spot(figure, from).centre, scenery.spot(figure, to).centre));
            @match act {
                EffectKind::Walk => {
                    @if from == 0 { (leap(1)) }
                    (line("walk", &through(scenery.walk(figure, from.max(1), to))))
                },
                EffectKind::Leap | EffectKind::Warp | EffectKind::Fall => (leap(to)),
                EffectKind::Balk(wanted) => { @if let Some(wanted) = wanted { g.thwarted { (leap(wanted)) } } },
                EffectKind::Blast(radius) => { @for spot in within(scenery, figure, from, radius) { (scorch(spot)) } },
                EffectKind::Captured | EffectKind::Rejoice => {},
            }
        }
    }
}

pub fn line(class: &str, path: &str) -> Markup {
    html! { path class={ "edge " (class) } d=(path) {} path class=(class) d=(path) {} }
}

/// The squares up to `radius` from a figure's position, either way.
fn within(scenery: &Scenery, figure: usize, at: u8, radius: u8) -> Vec<Spot> {
    let (setup, reach) = (&scenery.setup, i16::from(radius));
    let (track, wraps) = (
        i16::from(setup.rules().track()),
        setup.rules().shape() == Shape::Ring,
    );
    let middle = setup
        .square_of(scenery.owner(figure), at)
        .map(|square| i16::from(square) - 1);
    let indices = middle
        .into_iter()
        .flat_map(|middle| middle - reach..=middle + reach);
    let indices = indices.filter(|index| wraps || (0..track).contains(index));
    indices
        .map(|index| scenery.geometry.squares[index.rem_euclid(track) as usize])
        .collect()
}

pub fn scorch(spot: Spot) -> Markup {
    circle(
        "scorch",
        Spot {
            radius: spot.radius - 4.0,
            ..spot
        },
    )
}

/// A no-entry sign at a square's upper left.
pub fn bar(
    Spot {
        centre: (x, y),
        radius,
    }: Spot,
) -> Markup {
    let centre = ((x - radius * 0.7).round(), (y - radius * 0.7).round());
    html! {
        (circle("loss no-entry", Spot { centre, radius: 25.0 }))
        path.loss-cross d=(format!("M{} {}h26", centre.0 - 13.0, centre.1)) {}
    }
}

/// A sign on each square that an effect or the last roll could not reach.
pub fn bars(memory: &LudoMemory) -> Markup {
    let scenery = &memory.scenery;
    html! {
        (barred_effects(scenery, &memory.last_move))
        @for event in &memory.remarks {
            @if let Event::Stopped { seat, stop } = *event && let Some(at) = stop.obstacle {
                (bar(spot_of(&scenery.setup, &scenery.geometry, seat, at, 0)))
            }
        }
    }
}

fn barred_effects(scenery: &Scenery, effects: &[PieceEffect]) -> Markup {
    html! { @for effect in effects { @if let EffectKind::Balk(Some(wanted)) = effect.act { (bar(scenery.spot(effect.figure, wanted))) } } }
}

/// A mark on each piece that the move would send back, and on each square that it cannot reach.
pub fn losses(scenery: &Scenery, effects: &[PieceEffect]) -> Markup {
    html! {
        @for effect in effects.iter().filter(|effect| matches!(effect.act, EffectKind::Captured | EffectKind::Fall)) {
            (loss(scenery.spot(effect.figure, effect.from)))
        }
        (barred_effects(scenery, effects))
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

/// The way of the last move, and a ring where it ended.
pub fn last_move(memory: &LudoMemory) -> Markup {
    html! {
        @if let Some(&PieceEffect { figure: mover, .. }) = memory.last_move.first() {
            g class={ "seat-" (memory.army.0[mover].seat) } {
                (trail(&memory.scenery, &memory.last_move))
                (circle("arrival", memory.places[mover]))
            }
        }
    }
}
