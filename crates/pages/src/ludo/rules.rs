//! The illustrated rules. Each picture is a short piece of road.

use maud::{Markup, html};
use podhradi_game::Seat;
use podhradi_ludo::{Kind, Ludo, Preset, Square};

use super::army::figure_art;
use super::die::face;
use super::drawing::{ARROW, bow, circle, sign, special_square};
use super::geometry::{STEP, Spot};
use super::lobby::sample_board;
use super::names::Named;
use super::trail::{line, loss};
use crate::rules_page::rules_page;
use crate::table::TableGame;
use crate::visitor::Visitor;

const SQUARES: u8 = 5;

fn spot(index: u8) -> Spot {
    Spot {
        centre: (f32::from(index) * STEP, 0.0),
        radius: 44.0,
    }
}

/// Five squares under `content`, with the die's `roll` above them.
fn strip(roll: i8, content: &[Markup]) -> Markup {
    html! {
        svg.ludo-board viewBox="-62 -165 524 230" {
            path.kerb d="M0 0h400" stroke-width="111" {} path.road d="M0 0h400" stroke-width="104" {}
            @for index in 0..SQUARES { (circle("square", spot(index))) }
            g transform="translate(-45 -160) scale(.75)" { (face(roll)) }
            g.seat-0 { @for part in content { (part) } }
        }
    }
}

fn stands(seat: Seat, kind: Kind, index: u8) -> Markup {
    html! { g.figure.{ "seat-" (seat) } { (figure_art(seat, kind, spot(index))) } }
}

fn pawn(seat: Seat, index: u8) -> Markup {
    stands(seat, Kind::Normal, index)
}

/// A bow over the road, which ends in a ring.
fn goes(from: u8, to: u8) -> Markup {
    let above = |index| (spot(index).centre.0, -44.0);
    let path = bow(above(from.max(to)), above(from.min(to)));
    html! { (line(if to > from { "walk" } else { "leap" }, &path)) (circle("arrival", spot(to))) }
}

fn special(square: Square, index: u8) -> Markup {
    special_square(
        square,
        (square == Square::Teleport).then_some(0),
        spot(index),
    )
}

fn square_picture(square: Square) -> Markup {
    let lands = |roll: u8, then: Markup| {
        strip(
            roll as i8,
            &[special(square, roll), goes(0, roll), then, pawn(0, 0)],
        )
    };
    match square {
        Square::Cesspit => lands(3, loss(spot(3))),
        Square::Bumper => lands(4, goes(4, 2)),
        Square::Teleport => lands(1, html! { (special(square, 4)) (goes(1, 4)) }),
        Square::Upgrade => lands(
            2,
            html! { (stands(0, Kind::Tank, 3)) (stands(0, Kind::Helicopter, 4)) },
        ),
        _ => lands(3, Markup::default()),
    }
}

pub fn page(visitor: &Visitor) -> Markup {
    let home = html! { @for index in 2..SQUARES { (circle("home", spot(index))) } };
    let basics = vec![
        (sample_board(Preset::Classic), "ludo-rule-aim"),
        (
            strip(
                6,
                &[
                    circle("slot", spot(0)),
                    circle("start", spot(1)),
                    sign("arrow", ARROW, spot(1), 0.0),
                    goes(0, 1),
                    pawn(0, 0),
                ],
            ),
            "ludo-rule-enter",
        ),
        (
            strip(4, &[goes(0, 4), pawn(0, 0), pawn(2, 2)]),
            "ludo-rule-move",
        ),
        (
            strip(3, &[goes(0, 3), pawn(0, 0), pawn(1, 3), loss(spot(3))]),
            "ludo-rule-capture",
        ),
        (
            strip(3, &[home, goes(0, 3), pawn(0, 0), pawn(0, 4)]),
            "ludo-rule-home",
        ),
        (sample_board(Preset::Classroom), "ludo-rule-line"),
    ];
    let crushed = html! { (pawn(1, 1)) (loss(spot(1))) (pawn(2, 3)) (loss(spot(3))) };
    let pieces = vec![
        (
            strip(4, &[goes(0, 4), stands(0, Kind::Tank, 0), crushed]),
            "ludo-kind-tank",
        ),
        (
            strip(
                3,
                &[
                    goes(0, 3),
                    circle("arrival", spot(1)),
                    circle("arrival", spot(2)),
                    stands(0, Kind::Helicopter, 0),
                ],
            ),
            "ludo-kind-helicopter",
        ),
        (strip(-2, &[goes(3, 1), pawn(0, 3)]), "ludo-rule-dice"),
    ];
    let squares = Square::PLACEABLE.iter().chain([&Square::Teleport]);
    let keys: Vec<_> = squares.map(|&square| (square, square.key())).collect();
    let squares = keys
        .iter()
        .map(|(square, key)| (square_picture(*square), key.as_str()))
        .collect();
    let chapters = [
        ("ludo-chapter-basics", basics),
        ("ludo-chapter-pieces", pieces),
        ("ludo-chapter-squares", squares),
    ];
    rules_page(visitor, "ludo", Ludo::STYLES, Ludo::ART, &chapters)
}
