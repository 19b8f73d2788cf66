//! How any square or piece looks and what it is called, be it built in or invented.

use maud::{Markup, html};
use podhradi_game::Seat;
use podhradi_ludo::{Carry, Colour, Invention, Kind, Picture, RulesBuilder, Square};
use podhradi_model::Language;
use podhradi_model::design::{namesake, piece_emblem, square_emblem};

use super::geometry::{Spot, is_english};
use super::names::Named;
use super::shapes::{circle, tag};
use crate::art::stamp;

/// The middle of a box of 100.
const MIDDLE: Spot = Spot {
    centre: (50.0, 50.0),
    radius: 46.0,
};
/// The hues that pairs of teleports take in turn, and inventions that name none.
const HUES: [Colour; 8] = [
    Colour::Pink,
    Colour::Orange,
    Colour::Teal,
    Colour::Violet,
    Colour::Green,
    Colour::Grey,
    Colour::Yellow,
    Colour::Brown,
];

fn title<T>(invention: &Invention<T>, language: Language) -> String {
    match (&invention.title, namesake(invention)) {
        (None, Some(picture)) => t!(language, &picture.key()),
        _ => invention.title().to_owned(),
    }
}

pub fn square_title(rules: &RulesBuilder, square: Square, language: Language) -> String {
    match rules.invented_square(square) {
        Some(invention) => title(invention, language),
        None if is_star(rules, square) => t!(language, &Picture::Star.key()),
        None => square.title(language),
    }
}

pub fn kind_title(rules: &RulesBuilder, kind: Kind, language: Language) -> String {
    (rules.invented_piece(kind)).map_or_else(
        || kind.title(language),
        |invention| title(invention, language),
    )
}

/// On the English board everyone knows a hideout as a star.
fn is_star(rules: &RulesBuilder, square: Square) -> bool {
    square == Square::Hideout && is_english(rules)
}

fn hue_class(colour: Colour) -> String {
    format!("hue-{}", colour.name())
}

/// The class that sets a square's `--hue`. `pair` is the index of a teleport's pair.
pub fn square_hue(rules: &RulesBuilder, square: Square, pair: Option<usize>) -> String {
    let in_turn = pair.or(square.slot());
    let own = rules
        .invented_square(square)
        .and_then(|invention| invention.colour);
    hue_class(
        own.or(in_turn.map(|index| HUES[index % HUES.len()]))
            .unwrap_or(match square {
                Square::Cesspit => Colour::Brown,
                Square::Bumper => Colour::Red,
                Square::Hideout if is_english(rules) => Colour::Yellow,
                Square::Hideout => Colour::Green,
                Square::Upgrade => Colour::Violet,
                _ => Colour::Blue,
            }),
    )
}

/// The picture alone, in `currentColor`.
pub fn square_art(rules: &RulesBuilder, square: Square, spot: Spot) -> Markup {
    let (symbol, size) = match rules.invented_square(square) {
        Some(invention) => (
            format!("inventions-{}", square_emblem(invention).name()),
            1.7,
        ),
        None if is_star(rules, square) => ("inventions-star".to_owned(), 1.6),
        None => (format!("ludo-{}", square.name()), 1.85),
    };
    stamp(&symbol, spot.centre, (spot.radius * size).round())
}

/// A square of the shape that `cell` draws. A teleport's `pair` shows as its colour and its tag.
pub fn special_square(
    rules: &RulesBuilder,
    square: Square,
    pair: Option<usize>,
    spot: Spot,
    cell: fn(&str, Spot) -> Markup,
) -> Markup {
    let step = match rules.square_abilities(square).carry {
        Some(Carry::By(count)) => Some(format!("{count:+}").replace('-', "−")),
        _ => None,
    };
    html! {
        g.hued.(square_hue(rules, square, pair)) {
            (cell(&format!("square {}", square.name()), spot))
            (square_art(rules, square, spot))
            @if let Some(pair) = pair { (tag("pair-tag", spot, -1.0, pair + 1)) }
            @if let Some(step) = step { (tag("step-tag", spot, -1.0, step)) }
        }
    }
}

/// A piece standing on `spot`, in `currentColor`. Any but a pawn carries its owner's emblem, and
/// an invented one stands on a plinth of its own colour.
pub fn figure_art(
    rules: &RulesBuilder,
    seat: Seat,
    kind: Kind,
    Spot {
        centre: (x, y),
        radius,
    }: Spot,
) -> Markup {
    let part = |share: f32| (radius * share).round();
    let slot = Kind::INVENTED.iter().position(|&slot| slot == kind);
    html! {
        @if kind == Kind::Normal {
            (stamp(&format!("seats-pawn-{seat}"), (x, y - part(0.26)), 2.0 * part(1.1)))
        } @else {
            @if let Some((invention, slot)) = rules.invented_piece(kind).zip(slot) {
                ellipse.plinth.(hue_class(invention.colour.unwrap_or(HUES[HUES.len() - 1 - slot])))
                    cx=(x) cy=(y + part(0.6)) rx=(part(0.9)) ry=(part(0.3)) {}
                (stamp(&format!("inventions-{}", piece_emblem(invention).name()), (x, y - part(0.26)), 2.0 * part(1.06)))
            } @else {
                (stamp(&format!("ludo-{}", kind.name()), (x, y - part(0.12)), 2.0 * part(1.1)))
            }
            (stamp(&format!("seats-emblem-{seat}"), (x + part(0.66), y + part(0.6)), 2.0 * part(0.44)))
        }
    }
}

/// A drawing in a box of 100, among HTML.
pub fn boxed(art: Markup) -> Markup {
    html! { svg.picture.ludo-board viewBox="0 0 100 100" aria-hidden="true" { (art) } }
}

pub fn square_picture(rules: &RulesBuilder, square: Square) -> Markup {
    boxed(special_square(rules, square, None, MIDDLE, circle))
}

pub fn kind_picture(rules: &RulesBuilder, kind: Kind) -> Markup {
    boxed(
        html! { g.figure.seat-0 { (figure_art(rules, 0, kind, Spot { centre: (50.0, 56.0), radius: 42.0 })) } },
    )
}
