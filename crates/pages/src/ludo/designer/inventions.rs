//! The tab that lists a design's inventions, and the dialog that shapes one.

use std::ops::RangeInclusive;

use maud::{Markup, html};
use podhradi_ludo::{Carry, Colour, Kind, Picture, PieceAbilities, Square, SquareAbilities};
use podhradi_model::design::{DesignEdit, Group, Invented, piece_emblem, square_emblem};
use serde_json::json;

use super::settings::{DesignControls, option, sends};
use crate::art::{icon, picture};
use crate::ludo::legend::{kind_sentence, square_sentence};
use crate::ludo::looks::{kind_picture, kind_title, square_picture, square_title};
use crate::ludo::names::Named;
use crate::ludo::story::signed;

const CARRIES: RangeInclusive<i8> = -12..=12;

/// How an invention is shown.
struct Portrait {
    art: Markup,
    title: String,
    sentence: String,
    picture: Picture,
    colour: Option<Colour>,
}

/// The page adds which invention is open.
fn alters(key: &str) -> String {
    let (key, value) = (key.to_owned(), String::new());
    sends(DesignEdit::Alter {
        of: None,
        key,
        value,
    })
}

impl DesignControls<'_> {
    fn portrait(&self, group: Group, slot: usize) -> Portrait {
        let (rules, language) = (self.fitting.plan.rules(), self.language);
        match group {
            Group::Square => Portrait {
                art: square_picture(rules, Square::Invented(slot as u8)),
                title: square_title(rules, Square::Invented(slot as u8), language),
                sentence: square_sentence(rules, Square::Invented(slot as u8), language),
                picture: square_emblem(&rules.invented_squares[slot]),
                colour: rules.invented_squares[slot].colour,
            },
            Group::Piece => Portrait {
                art: kind_picture(rules, Kind::INVENTED[slot]),
                title: kind_title(rules, Kind::INVENTED[slot], language),
                sentence: kind_sentence(rules, Kind::INVENTED[slot], language),
                picture: piece_emblem(&rules.invented_pieces[slot]),
                colour: rules.invented_pieces[slot].colour,
            },
        }
    }

    pub fn inventions(&self) -> Markup {
        let rules = &self.fitting.design.rules;
        let squares: Vec<_> = rules.invented_squares.iter().map(|it| &*it.name).collect();
        let pieces: Vec<_> = rules.invented_pieces.iter().map(|it| &*it.name).collect();
        html! {
            p.aside { (self.text("inventions-blurb")) }
            (self.shelf(Group::Square, &squares, Square::MAX_INVENTED))
            (self.shelf(Group::Piece, &pieces, Kind::INVENTED.len()))
            a href="/ludo/boards" { (self.text("see-gallery")) }
        }
    }

    fn shelf(&self, group: Group, names: &[&str], room: usize) -> Markup {
        let (key, language) = (group.key(), self.language);
        let invented = |name: &str| Invented {
            group,
            name: name.to_owned(),
        };
        let mut fresh = (1..).map(|number| {
            t!(
                language,
                &format!("designer-new-{key}-name"),
                number = number
            )
        });
        let fresh = fresh
            .find(|name| !names.contains(&&**name))
            .unwrap_or_default();
        html! {
            div.shelf {
                @for (slot, name) in names.iter().enumerate() {
                    @let Portrait { art, title, sentence, .. } = self.portrait(group, slot);
                    div.invention {
                        button.quiet type="button" data-invention=(json!(invented(name))) {
                            (art) span { strong { (title) } " " span.aside { (sentence) } }
                        }
                        button.quiet type="button" aria-label=(t!(language, "designer-forget", name = &title))
                            data-edit=(sends(DesignEdit::Forget { of: invented(name) })) { (icon("trash")) }
                    }
                }
                @if names.len() < room {
                    button id={ "invent-" (key) } type="button" data-edit=(sends(DesignEdit::Invent { of: invented(&fresh) })) {
                        (icon("plus")) (self.text(&format!("new-{key}")))
                    }
                } @else {
                    p.aside { (t!(language, &format!("designer-no-room-for-{key}"), count = room)) }
                }
            }
        }
    }

    /// The dialog's content, if the design has this invention.
    pub fn invention(&self, invented: Option<&Invented>) -> Markup {
        let rules = &self.fitting.design.rules;
        let Some((group, slot)) = invented.and_then(|it| Some((it.group, it.slot(rules)?))) else {
            return Markup::default();
        };
        let portrait = self.portrait(group, slot);
        let refused = self.refused.map(|error| super::cause(error, self.language));
        html! {
            div.portrait {
                (portrait.art)
                input #invention-name value=(portrait.title) maxlength="40" autocomplete="off" inputmode="text"
                    aria-label=(self.text("name")) aria-describedby="fault-invention" data-edit=(alters("name"));
                p #sentence aria-live="polite" { (portrait.sentence) }
            }
            p.form-error #fault-invention role="alert" { (refused.unwrap_or_default()) }
            div.abilities {
                @match group {
                    Group::Square => (self.square_abilities(&rules.invented_squares[slot].abilities)),
                    Group::Piece => (self.piece_abilities(rules.invented_pieces[slot].abilities)),
                }
            }
            (self.looks(&portrait))
        }
    }

    fn square_abilities(&self, abilities: &SquareAbilities) -> Markup {
        let rules = self.fitting.plan.rules();
        let (by, to) = match abilities.carry {
            Some(Carry::By(steps)) => (steps, 0),
            Some(Carry::To(square)) => (0, square),
            _ => (0, 0),
        };
        let steps = CARRIES.rev().map(|steps| {
            (
                steps.into(),
                format!("{}{}", if steps > 0 { "+" } else { "" }, signed(steps)),
            )
        });
        html! {
            (self.menu("move", by.into(), steps))
            (self.amount("to", to, rules.track().max(to)))
            (self.amount("blast", abilities.blast, 3))
            (self.amount("miss", abilities.miss, 3))
            (self.ability("again", abilities.again))
            (self.ability("shelter", abilities.shelter))
            fieldset.becomes {
                legend { (self.text("ability-become")) }
                div.row.wraps {
                    @for kind in rules.kinds().filter(|&kind| kind != Kind::Normal) {
                        @let is_offered = abilities.becomes.contains(&kind);
                        button type="button" aria-pressed=(is_offered) data-edit=(sends(DesignEdit::Offer { of: None, kind, is_offered: !is_offered })) {
                            (kind_picture(rules, kind)) (kind_title(rules, kind, self.language))
                        }
                    }
                }
            }
        }
    }

    fn piece_abilities(&self, abilities: PieceAbilities) -> Markup {
        html! {
            (self.ability("crushes", abilities.crushes))
            (self.ability("armoured", abilities.armoured))
            (self.ability("stops_short", abilities.stops_short))
            (self.ability("both_ways", abilities.both_ways))
            (self.amount("blast", abilities.blast, 3))
        }
    }

    fn ability(&self, key: &str, is_set: bool) -> Markup {
        let input =
            html! { input type="checkbox" name=(key) checked[is_set] data-edit=(alters(key)); };
        option(
            input,
            &self.text(&format!("ability-{}", key.replace('_', "-"))),
            "",
        )
    }

    fn amount(&self, key: &str, chosen: u8, most: u8) -> Markup {
        self.menu(
            key,
            chosen.into(),
            (0..=most).map(|amount| (amount.into(), amount.to_string())),
        )
    }

    /// A choice of 0 turns the ability off.
    fn menu(&self, key: &str, chosen: i16, choices: impl Iterator<Item = (i16, String)>) -> Markup {
        html! {
            label.setting.wide {
                span { (self.text(&format!("ability-{key}"))) }
                select name=(key) data-edit=(alters(key)) {
                    @for (value, label) in choices {
                        option value=(value) selected[value == chosen] { @if value == 0 { (self.text("no")) } @else { (label) } }
                    }
                }
            }
        }
    }

    fn looks(&self, portrait: &Portrait) -> Markup {
        let swatch = |key: &str, value: &str, is_chosen: bool, name: String, look: Markup| {
            html! {
                label title=(name) {
                    input type="radio" name=(key) value=(value) checked[is_chosen] aria-label=(name) data-edit=(alters(key));
                    (look)
                }
            }
        };
        let hue = portrait.colour.unwrap_or(Colour::Grey);
        html! {
            div.looks {
                fieldset.palette.pictures.{ "hue-" (hue.name()) } aria-label=(self.text("picture")) {
                    @for &choice in Picture::ALL {
                        @let art = html! { span { (picture(&format!("inventions-{}", choice.name()))) } };
                        (swatch("picture", choice.name(), choice == portrait.picture, t!(self.language, &choice.key()), art))
                    }
                }
                fieldset.palette.colours aria-label=(self.text("colour")) {
                    @for &choice in Colour::ALL {
                        @let paint = html! { span.{ "hue-" (choice.name()) } { (icon("check")) } };
                        (swatch("colour", choice.name(), Some(choice) == portrait.colour, self.text(&format!("colour-{}", choice.name())), paint))
                    }
                }
            }
        }
    }
}
