//! What is on this board, and which house rules hold.

use maud::{Markup, html};
use podhradi_ludo::{Carry, Direction, Kind, Pairs, Rules, RulesBuilder, Shape, Square, Switch};
use podhradi_model::Language;

use super::army::pair_plate;
use super::die::face;
use super::geometry::Spot;
use super::looks::{boxed, figure_art, kind_picture, kind_title, square_picture, square_title};
use super::names::Named;
use super::story::{any_of, on_the_die, signed};
use crate::art::{icon, picture};

fn entry(art: Markup, title: &str, text: &str) -> Markup {
    html! { li { (art) p { strong { (title) } " " (text) } } }
}

fn named(art: Markup, thing: impl Named, language: Language) -> Markup {
    entry(art, &thing.title(language), &thing.description(language))
}

/// A sentence for each ability, in the order in which they act.
fn sentences(parts: impl IntoIterator<Item = Option<String>>, language: Language) -> String {
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    if parts.is_empty() {
        t!(language, "ludo-can-nothing")
    } else {
        parts.join(" ")
    }
}

/// What any square does.
pub fn square_sentence(rules: &RulesBuilder, square: Square, language: Language) -> String {
    let Some(invention) = rules.invented_square(square) else {
        return square.description(language);
    };
    let can = &invention.abilities;
    let carry = match can.carry {
        Some(Carry::By(steps)) => Some(t!(
            language,
            "ludo-can-move",
            count = steps.unsigned_abs(),
            way = if steps < 0 { "back" } else { "forward" }
        )),
        Some(Carry::To(number)) => Some(t!(language, "ludo-can-lead", square = number)),
        _ => None,
    };
    let kinds = can
        .becomes
        .iter()
        .map(|&kind| kind_title(rules, kind, language));
    sentences(
        [
            can.shelter.then(|| Square::Hideout.description(language)),
            (can.blast > 0).then(|| t!(language, "ludo-can-blast", count = can.blast)),
            carry,
            (!can.becomes.is_empty())
                .then(|| t!(language, "ludo-can-become", kinds = any_of(kinds, language))),
            (can.again && can.miss == 0).then(|| t!(language, "ludo-can-again")),
            (can.miss > 0).then(|| t!(language, "ludo-can-miss", count = can.miss)),
        ],
        language,
    )
}

/// What any piece can do.
pub fn kind_sentence(rules: &RulesBuilder, kind: Kind, language: Language) -> String {
    if kind == Kind::Normal {
        return kind.description(language);
    }
    let can = rules.piece_abilities(kind);
    sentences(
        [
            can.crushes.then(|| t!(language, "ludo-can-crush")),
            can.armoured.then(|| t!(language, "ludo-can-resist")),
            can.stops_short
                .then(|| Kind::Helicopter.description(language)),
            can.both_ways.then(|| t!(language, "ludo-can-turn")),
            (can.blast > 0).then(|| t!(language, "ludo-can-fire", count = can.blast)),
        ],
        language,
    )
}

/// Whether a switch is on, and has anything to act on.
fn matters(rules: &Rules, switch: Switch) -> bool {
    rules.is_on(switch)
        && match switch {
            Switch::JumpInHome => rules.shape() == Shape::Ring && rules.lane().is_none(),
            Switch::CaptureOwn => rules.pairs() == Pairs::None,
            Switch::SumSixes => rules.die().contains(&6),
            Switch::TankSparesOwn => rules
                .possible_kinds()
                .any(|kind| rules.piece_abilities(kind).crushes),
            // It has an entry that names its faces.
            Switch::ThreeSixes => false,
            _ => true,
        }
}

fn pair_picture(rules: &Rules) -> Markup {
    let pawn = |x| {
        figure_art(
            rules,
            0,
            Kind::Normal,
            Spot {
                centre: (x, 60.0),
                radius: 30.0,
            },
        )
    };
    boxed(
        html! { g.figure.seat-0 { (pair_plate(rules.pairs(), Spot { centre: (50.0, 56.0), radius: 37.0 })) (pawn(29.0)) (pawn(71.0)) } },
    )
}

pub fn legend(rules: &Rules, language: Language) -> Markup {
    let is_placed =
        |&square: &Square| (1..=rules.track()).any(|number| rules.square(number) == square);
    let is_special =
        |&kind: &Kind| kind != Kind::Normal && rules.possible_kinds().any(|other| other == kind);
    let on_faces = |key: &str, faces: &[i8]| {
        let faces = on_the_die(rules, faces);
        html! {
            @if let Some(&first) = faces.first() {
                @let text = t!(language, key, faces = any_of(faces.iter().map(signed), language));
                (entry(boxed(face(first, rules.die())), &t!(language, &format!("{key}-title")), &text))
            }
        }
    };
    let backwards = rules.die().iter().find(|&&value| value < 0).copied();
    let goal = if rules.lane().is_some() {
        "ludo-legend-lane"
    } else {
        "ludo-legend-goal"
    };
    html! {
        ul.ludo-legend {
            @for square in rules.placeable().chain([Square::Teleport]).filter(is_placed) {
                (entry(square_picture(rules, square), &square_title(rules, square, language), &square_sentence(rules, square, language)))
            }
            @for kind in rules.kinds().filter(is_special) {
                (entry(kind_picture(rules, kind), &kind_title(rules, kind, language), &kind_sentence(rules, kind, language)))
            }
            @if rules.pairs() != Pairs::None { (named(pair_picture(rules), rules.pairs(), language)) }
            @if rules.direction() != Direction::Forward { (named(icon("route"), rules.direction(), language)) }
            @if rules.direction() != Direction::Choose { (on_faces("ludo-legend-negative", backwards.as_slice())) }
            @if rules.shape() == Shape::Ring { (on_faces("ludo-legend-enter", rules.enter_on())) }
            (on_faces("ludo-legend-again", rules.again_on()))
            @if rules.is_on(Switch::ThreeSixes) { (on_faces("ludo-legend-third", rules.again_on())) }
            (entry(picture("ludo-goal"), &t!(language, "ludo-legend-goal-title"), &t!(language, goal)))
            @for &switch in Switch::ALL.iter().filter(|&&switch| matters(rules, switch)) { (named(icon("check"), switch, language)) }
        }
    }
}
