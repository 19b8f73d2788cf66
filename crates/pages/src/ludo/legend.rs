//! What is on this board, and which house rules hold.

use maud::{Markup, html};
use podhradi_ludo::{Direction, Kind, Rules, Shape, Square, Switch};

use super::army::figure_art;
use super::die::face;
use super::drawing::special_square;
use super::geometry::Spot;
use super::names::Named;
use super::story::any_of;
use crate::art::{icon, picture};
use crate::language::Language;

const MIDDLE: Spot = Spot {
    centre: (50.0, 50.0),
    radius: 46.0,
};

fn boxed(art: Markup) -> Markup {
    html! { svg.picture.ludo-board viewBox="0 0 100 100" aria-hidden="true" { (art) } }
}

fn entry(art: Markup, title: &str, text: &str) -> Markup {
    html! { li { (art) p { strong { (title) } " " (text) } } }
}

fn named(art: Markup, thing: impl Named, language: Language) -> Markup {
    entry(art, &thing.title(language), &thing.description(language))
}

pub fn legend(rules: &Rules, language: Language) -> Markup {
    let squares = Square::PLACEABLE.iter().chain([&Square::Teleport]).copied();
    let is_placed =
        |&square: &Square| (1..=rules.track()).any(|number| rules.square(number) == square);
    let is_special =
        |&&kind: &&Kind| kind != Kind::Normal && rules.possible_kinds().any(|other| other == kind);
    // A line has no home lane to jump in.
    let matters = |&&switch: &&Switch| {
        rules.is_on(switch) && (switch != Switch::JumpInHome || rules.shape() == Shape::Ring)
    };
    let on_faces = |key: &str, faces: &[i8]| {
        html! {
            @if let Some(&first) = faces.first() {
                (entry(boxed(face(first)), &t!(language, &format!("{key}-title")), &t!(language, key, faces = any_of(faces, language))))
            }
        }
    };
    let backwards: Vec<_> = rules
        .die()
        .iter()
        .copied()
        .filter(|&value| value < 0)
        .take(1)
        .collect();
    html! {
        ul.ludo-legend {
            @for square in squares.filter(is_placed) { (named(boxed(special_square(square, None, MIDDLE)), square, language)) }
            @for &kind in Kind::ALL.iter().filter(is_special) {
                (named(boxed(html! { g.figure.seat-0 { (figure_art(0, kind, Spot { radius: 42.0, ..MIDDLE })) } }), kind, language))
            }
            @if rules.direction() != Direction::Forward { (named(icon("route"), rules.direction(), language)) }
            @if rules.direction() != Direction::Choose { (on_faces("ludo-legend-negative", &backwards)) }
            @if rules.shape() == Shape::Ring { (on_faces("ludo-legend-enter", rules.enter_on())) }
            (on_faces("ludo-legend-again", rules.again_on()))
            (entry(picture("ludo-goal"), &t!(language, "ludo-legend-goal-title"), &t!(language, "ludo-legend-goal")))
            @for &switch in Switch::ALL.iter().filter(matters) { (named(icon("check"), switch, language)) }
        }
    }
}
