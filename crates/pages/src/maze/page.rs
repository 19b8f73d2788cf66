//! The page of one maze, and the files that it saves.

use std::collections::BTreeMap;

use maud::{Markup, html};
use podhradi_maze::Example;
use podhradi_model::maze::{OpenedMaze, Origin};
use podhradi_model::{Language, Visitor};
use serde_json::json;

use super::address;
use super::gallery::{file_chooser, file_dialog, new_maze_dialog, stars};
use super::measures::MEASURES;
use super::panels::{self, icon_button};
use crate::art::{icon, picture};
use crate::guide::guide;
use crate::page::Page;
use crate::sound::mute_button;

const MODES: [(&str, &str); 4] = [
    ("play", "play"),
    ("watch", "eye"),
    ("edit", "pencil"),
    ("patrols", "route"),
];

/// The messages `maze-say-…`, which scripts show.
const WORDS: [&str; 16] = [
    "play",
    "look",
    "save-old-route",
    "route-unfinished",
    "shaded",
    "patrols",
    "no-spies",
    "column",
    "row",
    "floor",
    "wall",
    "lady",
    "television",
    "put-down",
    "second-corner",
    "draw-route",
];

pub fn page(visitor: &Visitor, opened: &OpenedMaze) -> Markup {
    let language = visitor.language;
    let here = address(&opened.draft.id);
    let tools = html! {
        (guide(language))
        label.button.quiet title=(t!(language, "maze-open")) { (file_chooser(language)) }
        button.quiet type="button" data-does="save" title=(t!(language, "maze-save")) {
            (icon("save")) span.label { (t!(language, "maze-save")) }
        }
        button.quiet type="button" data-opens="keys" title=(t!(language, "maze-help")) {
            (icon("rules")) span.label { (t!(language, "maze-help")) }
        }
        (mute_button(language))
    };
    let page = Page::new(visitor, &opened.draft.name)
        .section("maze")
        .styles(&[
            "maze/files",
            "maze/stage",
            "maze/panels",
            "maze/small",
            "guide",
            "sharing",
        ])
        .scripts(&["maze/files", "maze/main"])
        .art(&["maze"])
        .tools(tools)
        .fills_window();
    page.body(html! {
        div #maze data-address=(here) data-words=(words(language)) data-measures=(json!(MEASURES))
            data-journey[matches!(opened.origin, Origin::Example(_))] {
            div.loading {
                (picture("maze-lady"))
                strong { (opened.draft.name) }
                p #loading role="status" { (t!(language, "maze-loading")) }
            }
            div.modes role="group" aria-label=(t!(language, "maze-modes")) {
                @for (mode, symbol) in MODES {
                    button type="button" data-enters=(mode) aria-pressed="false" {
                        (icon(symbol)) (t!(language, &format!("maze-mode-{mode}")))
                    }
                }
            }
            div.headline {
                p #status role="status" {}
                (icon_button(language, "zoom-out", "minus"))
                (icon_button(language, "zoom-in", "plus"))
                (icon_button(language, "fit", "fit"))
            }
            div.stage {
                div #board tabindex="0" role="application" aria-label=(t!(language, "maze-board")) {
                    canvas #terrain {} canvas #figures {}
                }
                (victory(&opened.origin, language))
            }
            p.aside #pointed aria-live="polite" {}
            (panels::side(opened, language))
        }
        (panels::resize_dialog(&opened.maze, language))
        (panels::keys_dialog(language))
        (new_maze_dialog(language))
        (file_dialog(language))
        (crate::links::dialog(language))
    })
}

pub(crate) fn words(language: Language) -> serde_json::Value {
    let word = |name| (name, t!(language, &format!("maze-say-{name}")));
    json!(BTreeMap::from(WORDS.map(word)))
}

fn victory(origin: &Origin, language: Language) -> Markup {
    let is_earlier = |&&other: &&Example| Origin::Example(other) != *origin;
    let mut later = Example::JOURNEY.iter().skip_while(is_earlier);
    html! {
        section.card #victory hidden aria-labelledby="victory-title" {
            div.stars { (stars()) }
            h2 #victory-title { (t!(language, "maze-victory")) }
            p #victory-score {}
            p #victory-remark {}
            div.row {
                button type="button" data-does="restart" { (icon("rematch")) (t!(language, "maze-again")) }
                @match later.nth(1) {
                    Some(next) => a.button.primary href=(address(next.id())) { (t!(language, "maze-next")) (icon("arrow-right")) },
                    None => a.button.primary href="/maze" { (t!(language, "maze-more")) (icon("arrow-right")) },
                }
            }
        }
    }
}
