//! The page at `/maze`: the examples, the user's drafts, and ways to get another.

use std::collections::HashMap;

use maud::{Markup, html};
use podhradi_maze::Example;

use super::opened::example_name;
use super::sheet::facts;
use super::{PAGE_MAZE_SIDE, address};
use crate::art::{icon, picture};
use crate::language::Language;
use crate::page::{Page, dialog};
use crate::refusal::Refusal;
use crate::visitor::Visitor;

/// A draft's card.
pub struct Listed {
    pub id: String,
    pub name: String,
    pub seconds_ago: i64,
}

pub fn page(
    visitor: &Visitor,
    won: &HashMap<String, u8>,
    drafts: Result<Vec<Listed>, Refusal>,
) -> Markup {
    let language = visitor.language;
    let title = t!(language, "maze-name");
    let page = Page::new(visitor, &title)
        .section("maze")
        .styles(&["maze/files", "maze/gallery"])
        .scripts(&["maze/files"])
        .art(&["maze"]);
    page.body(html! {
        div.gallery {
            header.gallery-head {
                img src="/assets/art/scenes/box-maze.svg" alt="" width="480" height="300";
                div.stack {
                    h1 { (title) }
                    p { (t!(language, "maze-blurb")) }
                    div.row.wraps {
                        button.primary type="button" data-opens="new-maze" { (icon("pencil")) (t!(language, "maze-new")) }
                        button type="button" data-opens="random-maze" { (icon("dice")) (t!(language, "maze-random")) }
                        label.button { (file_chooser(language)) }
                        a.button href="/maze/rules" { (icon("rules")) (t!(language, "shell-rules")) }
                    }
                    p.aside.drop-advice { (t!(language, "maze-drop-advice")) }
                }
            }
            section.stack {
                h2 { (t!(language, "maze-examples")) }
                ul.maze-cards {
                    @for (rank, &example) in Example::ALL.iter().enumerate() {
                        (example_card(example, rank, won.get(example.id()).copied().unwrap_or(0), language))
                    }
                }
            }
            section.stack #drafts {
                h2 { (t!(language, "maze-drafts")) }
                @match drafts {
                    Err(error) => p.empty { (error.message(language)) },
                    Ok(drafts) if drafts.is_empty() => p.empty { (t!(language, "maze-no-drafts")) },
                    Ok(drafts) => ul.maze-cards { @for draft in &drafts { (draft_card(draft, language)) } },
                }
            }
        }
        (new_maze_dialog(language))
        (random_maze_dialog(language))
        (file_dialog(language))
    })
}

fn card(id: &str, name: &str, details: Markup) -> Markup {
    html! {
        a href=(address(id)) {
            img src={ (address(id)) "/thumbnail" } alt="" loading="lazy" width="200" height="150";
            h3 { (name) }
            (details)
        }
    }
}

fn example_card(example: Example, rank: usize, won: u8, language: Language) -> Markup {
    const LEVELS: [&str; 4] = ["easy", "tricky", "hard", "fiendish"];
    let level = LEVELS[rank * LEVELS.len() / Example::ALL.len()];
    let details = html! {
        p.aside { (facts(&example.maze(), language)) }
        div.row.standing {
            span.level.(level) { (t!(language, &format!("maze-level-{level}"))) }
            span.stars role="img" data-stars=(won) aria-label=(t!(language, "maze-stars", count = won)) { (stars()) }
        }
    };
    html! { li { (card(example.id(), &example_name(example, language), details)) } }
}

/// Three stars, of which the parent's `data-stars` lights some.
pub fn stars() -> Markup {
    html! { @for _ in 0..3 { (picture("maze-star")) } }
}

fn draft_card(draft: &Listed, language: Language) -> Markup {
    let delete = t!(language, "maze-delete", name = &draft.name);
    html! {
        li {
            (card(&draft.id, &draft.name, html! { p.aside { (language.time_ago(draft.seconds_ago)) } }))
            form method="post" action={ (address(&draft.id)) "/delete" } data-send data-reloads
                data-confirm=(t!(language, "maze-delete-confirm", name = &draft.name)) {
                button.quiet aria-label=(delete) title=(delete) { (icon("trash")) }
            }
        }
    }
}

pub fn size_fields(language: Language, width: usize, height: usize) -> Markup {
    html! {
        div.field-pair {
            @for (name, key, value) in [("width", "maze-columns", width), ("height", "maze-rows", height)] {
                label.field {
                    (t!(language, key))
                    input type="number" name=(name) value=(value) min="1" max=(PAGE_MAZE_SIDE) required;
                }
            }
        }
        p.aside { (t!(language, "maze-size-advice", limit = PAGE_MAZE_SIDE)) }
    }
}

fn creation_form(language: Language, kind: &str, fields: Markup) -> Markup {
    html! {
        form.stack method="post" action="/maze/new" data-send {
            input type="hidden" name="kind" value=(kind);
            (fields)
            p.form-error role="alert" {}
            button.primary { (t!(language, "maze-create")) }
        }
    }
}

pub fn new_maze_dialog(language: Language) -> Markup {
    let form = creation_form(language, "empty", size_fields(language, 15, 11));
    dialog(language, "new-maze", &t!(language, "maze-new"), form)
}

fn random_maze_dialog(language: Language) -> Markup {
    let fields = html! {
        (size_fields(language, 21, 15))
        div.field-pair {
            label.field { (t!(language, "maze-spies")) input type="number" name="spies" value="12" min="0" required; }
            label.field {
                (t!(language, "maze-seed"))
                input name="seed" inputmode="numeric" placeholder=(t!(language, "maze-any-seed"));
            }
        }
        p.aside { (t!(language, "maze-random-advice")) }
    };
    let form = creation_form(language, "random", fields);
    dialog(language, "random-maze", &t!(language, "maze-random"), form)
}

/// The inside of a label that `files.js` opens a file with.
pub fn file_chooser(language: Language) -> Markup {
    html! { (icon("open")) span.label { (t!(language, "maze-open")) } input.unseen #maze-file type="file"; }
}

/// What `files.js` shows for a file that is dragged over the page, or is no maze.
pub fn file_dialog(language: Language) -> Markup {
    let fault =
        html! { p #fault-place {} pre #fault-line tabindex="0" {} p.form-error #fault-cause {} };
    html! {
        div #drop-zone hidden { (picture("maze-lady")) (t!(language, "maze-drop")) }
        (dialog(language, "fault", &t!(language, "maze-error-title"), fault))
    }
}
