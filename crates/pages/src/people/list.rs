//! Pasting a list of names.

use maud::{Markup, html};
use podhradi_model::{Language, NameList, Visitor};

use super::plain_page;
use crate::art::icon;

/// Of the rows or cells that are left out, this many are quoted.
const QUOTED: usize = 8;

pub fn page(visitor: &Visitor) -> Markup {
    let language = visitor.language;
    plain_page(
        visitor,
        &t!(language, "list-title"),
        html! {
            form.household.name-list method="post" action="/people/list" data-send {
                div.card.stack {
                    label.field {
                        (t!(language, "list-names"))
                        textarea #names name="names" rows="13" wrap="off" required autofocus spellcheck="false" aria-describedby="list-help" {}
                    }
                    p #list-help .aside { (t!(language, "list-explained")) }
                }
                div.card.stack {
                    p #list-error .form-error role="alert" {}
                    div #preview .stack aria-live="polite" { p.empty { (t!(language, "list-nothing-yet")) } }
                    a.button.quiet href="/people" { (t!(language, "shell-cancel")) }
                }
            }
            script type="module" src="/assets/js/people/list.js" {}
        },
    )
}

/// How the list was read. Only this has the button, so nobody is added unseen.
pub fn preview(list: &NameList, newcomers: &[String], language: Language) -> Markup {
    let known: Vec<_> = list
        .names
        .iter()
        .filter(|name| !newcomers.contains(name))
        .cloned()
        .collect();
    let left_out = |key: &str, texts: &[String]| {
        html! { @if !texts.is_empty() {
            p.aside.left-out {
                b { (t!(language, key, count = texts.len())) }
                @for text in texts.iter().take(QUOTED) { " " q { (text) } }
                @if texts.len() > QUOTED { " …" }
            }
        } }
    };
    html! {
        @if newcomers.is_empty() { p.empty { (t!(language, "list-nobody-new")) } } @else {
            button.primary.large { (icon("plus")) (t!(language, "list-add", count = newcomers.len())) }
        }
        (left_out("list-known", &known))
        (left_out("list-other-rows", &list.other_rows))
        (left_out("list-other-cells", &list.other_cells))
        ol.newcomers { @for name in newcomers { li { bdi { (name) } } } }
    }
}
