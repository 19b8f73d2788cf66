//! The board as a thing to work on, its palette, and what there is to say about it.

use maud::{Markup, html};
use podhradi_ludo::{Carry, Rules, Shape, Square};
use podhradi_model::Language;
use podhradi_model::design::{
    DesignEdit, Fitting, Misfit, Sectors, is_start, partner, square_emblem,
};

use super::settings::sends;
use crate::art::{icon, picture, stamp};
use crate::language::LanguageExt;
use crate::ludo::drawing;
use crate::ludo::geometry::{Geometry, Spot};
use crate::ludo::legend::square_sentence;
use crate::ludo::looks::{square_picture, square_title};
use crate::ludo::shapes::circle;

/// What the pointer shows of a tool before it is used.
fn symbol(rules: &Rules, square: Square) -> String {
    match rules.invented_square(square) {
        Some(invention) => format!("inventions-{}", square_emblem(invention).name()),
        None => format!("ludo-{}", square.name()),
    }
}

/// Inventions come last, so that the chosen tool stays chosen when they change.
pub fn palette(fitting: &Fitting, language: Language) -> Markup {
    let rules = fitting.plan.rules();
    let tool = |square: Square| {
        let (name, blurb) = (
            square_title(rules, square, language),
            square_sentence(rules, square, language),
        );
        let hint = match square {
            Square::Teleport => t!(language, "designer-first-end"),
            _ => t!(language, "designer-place-hint", name = &name, blurb = blurb),
        };
        html! {
            label title=(name) {
                input type="radio" name="tool" value=(rules.square_name(square)) data-symbol=(symbol(rules, square))
                    data-hint=(hint) data-suits-a-start[rules.suits_a_start(square)] checked[square == Square::PLACEABLE[0]];
                span { (square_picture(rules, square)) span { (name) } }
            }
        }
    };
    let eraser = t!(language, "designer-eraser");
    html! {
        fieldset.palette.tools.crowded[rules.invented_squares.len() > 1] aria-label=(t!(language, "designer-palette")) {
            @for &square in Square::PLACEABLE.iter().chain([&Square::Teleport]) { (tool(square)) }
            label title=(eraser) {
                input type="radio" name="tool" value="" data-symbol="icons-eraser" data-suits-a-start
                    data-hint=(t!(language, "designer-eraser-hint"));
                span { (picture("icons-eraser")) span { (eraser) } }
            }
            @for square in rules.placeable().skip(Square::PLACEABLE.len()) { (tool(square)) }
        }
    }
}

/// The board, with a button on each square. `data-likes` lists where a placement there repeats.
pub fn plan(fitting: &Fitting, language: Language) -> Markup {
    let plan = &fitting.plan;
    let (geometry, sectors) = (Geometry::new(plan), Sectors::new(plan, true));
    let button = |number: u8| {
        let (square, spot) = (plan.rules().square(number), geometry.square(number));
        let likes = sectors.likes(number).into_iter().flatten();
        let likes = Vec::from_iter(likes.map(|like| like.to_string())).join(" ");
        let starts = is_start(plan, number);
        let name = match partner(plan, number) {
            Some(partner) => t!(
                language,
                "designer-spot-teleport",
                number = number,
                partner = partner
            ),
            None if starts && square == Square::Plain => {
                t!(language, "designer-spot-start", number = number)
            }
            None if square == Square::Plain => t!(language, "designer-spot-plain", number = number),
            None => t!(
                language,
                "designer-spot",
                number = number,
                name = square_title(plan.rules(), square, language)
            ),
        };
        html! {
            g.spot.plain[square == Square::Plain] role="button" tabindex="-1" data-at=(number) data-likes=(likes) data-start[starts] {
                title { (name) }
                (circle("rim", Spot { radius: spot.radius + 4.0, ..spot }))
                (stamp("icons-eraser", spot.centre, 1.5 * spot.radius))
            }
        }
    };
    let buttons = html! {
        g role="group" aria-label=(t!(language, "designer-plan")) {
            @for number in 1..=plan.rules().track() { (button(number)) }
        }
    };
    drawing::picture(plan, &geometry, buttons)
}

pub fn evenness(fitting: &Fitting, language: Language) -> Markup {
    html! {
        @if fitting.plan.rules().shape() == Shape::Ring {
            @if fitting.is_even() {
                p { (icon("check")) (t!(language, "designer-even")) }
            } @else {
                p.doubt { (icon("warning")) (t!(language, "designer-uneven")) }
            }
        }
    }
}

pub fn notices(fitting: &Fitting, language: Language) -> Markup {
    html! {
        @if !fitting.set_aside.is_empty() { (set_aside(fitting, language)) }
        @match &fitting.game {
            Ok(setup) => @for warning in setup.rules().warnings() {
                p.notice { (icon("warning")) (language.explain("ludo-warning", &warning)) }
            },
            Err(error) => p.notice.fault {
                (icon("barred")) strong { (t!(language, "designer-unplayable")) } " " (overshooting(fitting, language).unwrap_or_else(|| super::cause(error, language)))
            },
        }
    }
}

/// Names an invention that a shorter track has left without its target.
fn overshooting(fitting: &Fitting, language: Language) -> Option<String> {
    let rules = &fitting.design.rules;
    rules
        .placeable()
        .find_map(|square| match rules.square_abilities(square).carry {
            Some(Carry::To(number)) if number > rules.track => {
                let name = square_title(fitting.plan.rules(), square, language);
                Some(t!(
                    language,
                    "designer-overshoots",
                    name = name,
                    number = number
                ))
            }
            _ => None,
        })
}

fn set_aside(fitting: &Fitting, language: Language) -> Markup {
    html! {
        div.notice {
            (icon("warning")) strong { (t!(language, "designer-set-aside", count = fitting.set_aside.len())) }
            ul {
                @for &Misfit { square, number } in &fitting.set_aside {
                    @let key = if is_start(&fitting.plan, number) { "designer-on-a-start" } else { "designer-off-the-track" };
                    li title=(t!(language, key, name = square_title(fitting.plan.rules(), square, language), number = number)) {
                        (square_picture(fitting.plan.rules(), square))
                        span aria-hidden="true" { (number) }
                        span.unseen { (t!(language, key, name = square_title(fitting.plan.rules(), square, language), number = number)) }
                    }
                }
            }
            p { (t!(language, "designer-set-aside-blurb")) }
            button type="button" data-edit=(sends(DesignEdit::DiscardSetAside)) { (icon("trash")) (t!(language, "designer-discard")) }
        }
    }
}
