//! The board as a thing to work on, its palette, and what there is to say about it.

use maud::{Markup, html};
use podhradi_ludo::{Shape, Square};

use super::edit::Edit;
use super::fitting::{Fitting, Misfit, has_room, is_start, partner};
use super::sectors::Sectors;
use super::settings::sends;
use crate::art::{icon, picture, stamp};
use crate::language::Language;
use crate::ludo::geometry::{Geometry, Spot};
use crate::ludo::names::Named;
use crate::ludo::{drawing, shapes::circle};

fn symbol(square: Square) -> String {
    format!("ludo-{}", square.name())
}

pub fn palette(language: Language) -> Markup {
    let tool = |value: &str, symbol: &str, name: &str, hint: &str| {
        html! {
            label title=(name) {
                input type="radio" name="tool" value=(value) data-symbol=(symbol) data-hint=(hint)
                    checked[value == Square::PLACEABLE[0].name()];
                span { (picture(symbol)) (name) }
            }
        }
    };
    html! {
        fieldset.palette aria-label=(t!(language, "designer-palette")) {
            @for &square in Square::PLACEABLE.iter().chain([&Square::Teleport]) {
                @let name = square.title(language);
                @let hint = match square {
                    Square::Teleport => t!(language, "designer-first-end"),
                    _ => t!(language, "designer-place-hint", name = &name, blurb = square.description(language)),
                };
                (tool(square.name(), &symbol(square), &name, &hint))
            }
            (tool("eraser", "icons-eraser", &t!(language, "designer-eraser"), &t!(language, "designer-eraser-hint")))
        }
    }
}

/// The board, with a button on each square. `data-likes` lists where a placement there repeats.
pub fn plan(fitting: &Fitting, language: Language) -> Markup {
    let plan = &fitting.plan;
    let (geometry, sectors) = (Geometry::new(plan), Sectors::new(plan, true));
    let button = |number: u8| {
        let (square, spot) = (plan.rules().square(number), geometry.square(number));
        let likes = has_room(plan, number).then(|| {
            let likes = sectors.likes(number).into_iter().flatten();
            Vec::from_iter(likes.map(|like| like.to_string())).join(" ")
        });
        let name = match partner(plan, number) {
            Some(partner) => t!(
                language,
                "designer-spot-teleport",
                number = number,
                partner = partner
            ),
            None if likes.is_none() => t!(language, "designer-spot-start", number = number),
            None if square == Square::Plain => t!(language, "designer-spot-plain", number = number),
            None => t!(
                language,
                "designer-spot",
                number = number,
                name = square.title(language)
            ),
        };
        html! {
            g.spot.plain[square == Square::Plain] role="button" tabindex="-1" data-at=(number) data-likes=[likes] {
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
                (icon("barred")) strong { (t!(language, "designer-unplayable")) } " " (super::cause(error, language))
            },
        }
    }
}

fn set_aside(fitting: &Fitting, language: Language) -> Markup {
    html! {
        div.notice {
            (icon("warning")) strong { (t!(language, "designer-set-aside", count = fitting.set_aside.len())) }
            ul {
                @for &Misfit { square, number } in &fitting.set_aside {
                    @let key = if is_start(&fitting.plan, number) { "designer-on-a-start" } else { "designer-off-the-track" };
                    li title=(t!(language, key, name = square.title(language), number = number)) {
                        (picture(&symbol(square)))
                        span aria-hidden="true" { (number) }
                        span.unseen { (t!(language, key, name = square.title(language), number = number)) }
                    }
                }
            }
            p { (t!(language, "designer-set-aside-blurb")) }
            button type="button" data-edit=(sends(Edit::DiscardSetAside)) { (icon("trash")) (t!(language, "designer-discard")) }
        }
    }
}
