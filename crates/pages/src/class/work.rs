//! Lists and listings of a pupil's code and boards.

use maud::{Markup, html};
use podhradi_arena::ScriptLanguage;
use podhradi_model::class::{ClassBoard, ClassRules, Code, CodeVersion, Gradebook, Subject};
use podhradi_model::{Language, Person, Visitor};

use super::assignments::cards;
use super::{ClassRulesExt, action, link};
use crate::art::icon;
use crate::language::LanguageExt;
use crate::person::PersonExt;

pub(super) fn script_language_title(script_language: ScriptLanguage) -> &'static str {
    if script_language == ScriptLanguage::Python {
        "Python"
    } else {
        "JavaScript"
    }
}

/// One person's versions for one game, the newest first.
pub(super) fn versions(versions: &[CodeVersion], are_own: bool, language: Language) -> Markup {
    let in_league = versions.iter().position(|version| version.number.is_some());
    html! {
        @if versions.is_empty() { p.empty { (t!(language, "class-no-versions")) } }
        ul.things {
            @for (index, version) in versions.iter().enumerate() {
                @let address = version.address();
                li id={ "version-" (version.id) } {
                    div {
                        a href=(address) { b { (version.title(language)) } }
                        @if in_league == Some(index) { " " span.tag { (t!(language, if version.game == Subject::Maze { "solver-latest" } else { "class-in-league" })) } }
                        p.aside { (version.facts(language)) }
                    }
                    @if are_own {
                        (action(&format!("{address}/restore"), None, "history", &t!(language, "class-restore")))
                        (action(&format!("{address}/delete"), Some(t!(language, "class-delete-question", name = version.title(language))), "trash", &t!(language, "class-delete")))
                    }
                }
            }
        }
    }
}

fn reading_page(visitor: &Visitor, title: &str, tools: Markup, content: Markup) -> Markup {
    super::page(visitor, title)
        .scripts(&["class/highlight"])
        .body(html! {
            div.class-page.narrow {
                header.class-head {
                    h1 { (title) }
                    (tools)
                }
                (content)
            }
        })
}

/// A page of code to read.
pub fn listings(visitor: &Visitor, title: &str, pieces: &[(Person, CodeVersion, Code)]) -> Markup {
    let language = visitor.language;
    reading_page(
        visitor,
        title,
        html! { @if visitor.is_host { (link("/class/code.zip", "save", &t!(language, "class-download-all"))) } },
        html! {
            @if pieces.is_empty() { p.empty { (t!(language, "class-no-versions")) } }
            @for (author, version, code) in pieces {
                section.card.stack {
                    div.row.spread.wraps {
                        h2 { (author.badge(language)) }
                        p.aside { (t!(language, &format!("{}-name", version.game))) " · " (version.title(language)) " · " (version.facts(language)) }
                    }
                    (listing(code))
                }
            }
        },
    )
}

/// For the teacher: a pupil's assignments, and their draft and versions for each game.
pub fn pupil_page(
    visitor: &Visitor,
    pupil: &Person,
    work: &[(Subject, Option<Code>, Vec<CodeVersion>)],
    book: &Gradebook,
) -> Markup {
    let language = visitor.language;
    reading_page(
        visitor,
        &pupil.title(language),
        link(
            &format!("/class/pupils/{}/code.zip", pupil.id.0),
            "save",
            &t!(language, "assignment-download-pupil"),
        ),
        html! {
            (cards::of_pupil(book, pupil, language))
            @for (game, draft, kept) in work {
                section.card.stack {
                    h2 { (t!(language, &format!("class-{game}-bot"))) }
                    (versions(kept, false, language))
                    @if let Some(draft) = draft {
                        div.row.spread {
                            h3 { (t!(language, "class-draft")) }
                            (link(&format!("/class/{game}?pupil={}&draft=true", pupil.id.0), "play", &t!(language, "stuck-run")))
                        }
                        (listing(draft))
                    }
                }
            }
        },
    )
}

pub(super) fn boards(visitor: &Visitor, boards: &[ClassBoard]) -> Markup {
    let language = visitor.language;
    html! {
        @if boards.is_empty() { p.aside { (t!(language, "class-no-boards")) } }
        ul.things {
            @for board in boards {
                @let address = format!("/class/boards/{}", board.id);
                li id=(board.key()) {
                    div {
                        a href=(address) { b { (board.name) } }
                        @if board.is_offered { " " span.tag { (t!(language, "class-offered")) } }
                        p.aside { (author(board, language)) }
                    }
                    @if visitor.is_host && !board.is_offered {
                        (action(&format!("{address}/offer"), None, "share", &t!(language, "class-offer")))
                    }
                    @if board.may_delete(visitor) {
                        (action(&format!("{address}/delete"), Some(t!(language, "class-delete-question", name = &board.name)), "trash", &t!(language, "class-delete")))
                    }
                }
            }
        }
        div.row.wraps {
            a.button href="/ludo/designer" { (icon("pencil")) (t!(language, "class-design")) }
            (crate::page::upload_button("/class/boards/file", &t!(language, "class-open-rules")))
        }
    }
}

/// A game's presets, then boards. The one like `chosen` is selected.
pub(super) fn rule_list<G: super::ClassGame>(
    boards: &[ClassBoard],
    chosen: Option<&ClassRules>,
    language: Language,
) -> Markup {
    html! {
        select #rules name="rules" {
            @for name in G::presets() {
                @let rules = ClassRules::preset(name);
                option value=(name) selected[chosen == Some(&rules)] { (rules.title(G::KIND, language)) }
            }
            @if !boards.is_empty() {
                optgroup label=(t!(language, "class-boards")) {
                    @for board in boards {
                        option value=(board.key()) selected[chosen == Some(&board.rules())] { (board.name) " · " (author(board, language)) }
                    }
                }
            }
        }
    }
}

fn author(board: &ClassBoard, language: Language) -> String {
    match board.author.is_empty() {
        true => t!(language, "people-host"),
        false => board.author.clone(),
    }
}

pub trait CodeVersionExt {
    fn title(&self, language: Language) -> String;
    fn facts(&self, language: Language) -> String;
}

impl CodeVersionExt for CodeVersion {
    fn title(&self, language: Language) -> String {
        match self.number {
            Some(number) => t!(language, "class-version", number = number),
            None => t!(language, "class-put-aside"),
        }
    }

    fn facts(&self, language: Language) -> String {
        format!(
            "{} · {}",
            script_language_title(self.script_language),
            language.time_ago(self.age)
        )
    }
}

pub(super) fn listing(code: &Code) -> Markup {
    html! { pre.code tabindex="0" { code data-extension=(code.script_language.extension()) { (code.source) } } }
}
