//! What a pupil keeps: code, its versions, and boards.

use maud::{Markup, html};
use podhradi_arena::{GameKind, Script, ScriptLanguage};

use super::limits::SOURCE_BYTES;
use super::{Rules, action, link};
use crate::art::icon;
use crate::language::Language;
use crate::people::{Person, PersonId};
use crate::refusal::{Refusal, Refused};
use crate::visitor::Visitor;

pub fn dialect_of(extension: &str) -> Option<ScriptLanguage> {
    ScriptLanguage::of_path(format!("bot.{extension}"))
}

pub(super) fn dialect_title(dialect: ScriptLanguage) -> &'static str {
    if dialect == ScriptLanguage::Python {
        "Python"
    } else {
        "JavaScript"
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    /// The programming language.
    pub dialect: ScriptLanguage,
    pub source: String,
}

impl Code {
    pub fn new(extension: &str, source: String) -> Result<Self, Refusal> {
        let dialect = dialect_of(extension).ok_or_else(|| Refusal::bad_input("class-not-a-bot"))?;
        if source.len() > SOURCE_BYTES {
            return Err(
                Refusal::new(Refused::TooLarge, "class-too-long").detail(SOURCE_BYTES >> 10)
            );
        }
        Ok(Self { dialect, source })
    }

    pub fn script(&self) -> Result<Script, Refusal> {
        Ok(Script::new(self.dialect, &self.source)?)
    }

    /// From 1, and trimmed.
    pub(super) fn line(&self, number: u32) -> &str {
        let index = (number as usize).wrapping_sub(1);
        self.source.lines().nth(index).unwrap_or_default().trim()
    }

    pub(super) fn listing(&self) -> Markup {
        html! { pre.code tabindex="0" { code data-extension=(self.dialect.extension()) { (self.source) } } }
    }
}

/// Code that was handed in, or a draft that was put aside when other code took its place.
#[derive(Clone, Debug)]
pub struct Version {
    pub id: i64,
    pub owner: PersonId,
    pub game: GameKind,
    /// Only what was handed in has one.
    pub number: Option<u32>,
    pub dialect: ScriptLanguage,
    /// In seconds.
    pub age: i64,
}

impl Version {
    pub fn title(&self, language: Language) -> String {
        match self.number {
            Some(number) => t!(language, "class-version", number = number),
            None => t!(language, "class-put-aside"),
        }
    }

    pub(super) fn address(&self) -> String {
        format!("/class/versions/{}", self.id)
    }

    pub fn facts(&self, language: Language) -> String {
        format!(
            "{} · {}",
            dialect_title(self.dialect),
            language.time_ago(self.age)
        )
    }
}

/// One person's versions for one game, the newest first.
pub(super) fn versions(versions: &[Version], are_own: bool, language: Language) -> Markup {
    let in_league = versions.iter().position(|version| version.number.is_some());
    html! {
        @if versions.is_empty() { p.empty { (t!(language, "class-no-versions")) } }
        ul.things {
            @for (index, version) in versions.iter().enumerate() {
                @let address = version.address();
                li id={ "version-" (version.id) } {
                    div {
                        a href=(address) { b { (version.title(language)) } }
                        @if in_league == Some(index) { " " span.tag { (t!(language, "class-in-league")) } }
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

fn reading_page(visitor: &Visitor, title: &str, content: Markup) -> Markup {
    super::page(visitor, title).scripts(&["class/highlight"]).body(html! {
        div.class-page.narrow {
            header.class-head {
                h1 { (title) }
                @if visitor.is_host { (link("/class/code.zip", "save", &t!(visitor.language, "class-download-all"))) }
            }
            (content)
        }
    })
}

/// A page of code to read.
pub fn listings(visitor: &Visitor, title: &str, pieces: &[(Person, Version, Code)]) -> Markup {
    let language = visitor.language;
    reading_page(
        visitor,
        title,
        html! {
            @if pieces.is_empty() { p.empty { (t!(language, "class-no-versions")) } }
            @for (author, version, code) in pieces {
                section.card.stack {
                    div.row.spread.wraps {
                        h2 { (author.badge(language)) }
                        p.aside { (t!(language, &format!("{}-name", version.game))) " · " (version.title(language)) " · " (version.facts(language)) }
                    }
                    (code.listing())
                }
            }
        },
    )
}

/// For the teacher: a pupil's draft and versions for each game.
pub fn pupil_page(
    visitor: &Visitor,
    pupil: &Person,
    work: &[(GameKind, Option<Code>, Vec<Version>)],
) -> Markup {
    let language = visitor.language;
    reading_page(
        visitor,
        &pupil.title(language),
        html! {
            @for (game, draft, kept) in work {
                section.card.stack {
                    h2 { (t!(language, &format!("class-{game}-bot"))) }
                    (versions(kept, false, language))
                    @if let Some(draft) = draft { h3 { (t!(language, "class-draft")) } (draft.listing()) }
                }
            }
        },
    )
}

/// A Ludo board that was handed in.
#[derive(Clone, Debug)]
pub struct Board {
    pub id: i64,
    pub owner: PersonId,
    pub name: String,
    /// Its rule file.
    pub text: String,
    /// Whether the whole class may use it.
    pub is_offered: bool,
}

impl Board {
    pub fn rules(&self) -> Rules {
        Rules {
            text: self.text.clone(),
            board: Some(self.name.clone()),
        }
    }

    /// What stands for it in a list of rules.
    pub fn key(&self) -> String {
        format!("board-{}", self.id)
    }
}

pub(super) fn boards(visitor: &Visitor, boards: &[Board], people: &[Person]) -> Markup {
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
                        @for author in people.iter().filter(|person| person.id == board.owner) {
                            p.aside { (author.title(language)) }
                        }
                    }
                    @if visitor.is_host && !board.is_offered {
                        (action(&format!("{address}/offer"), None, "share", &t!(language, "class-offer")))
                    }
                    @if visitor.may_touch(board.owner) {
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
    boards: &[Board],
    chosen: Option<&Rules>,
    language: Language,
) -> Markup {
    html! {
        select #rules name="rules" {
            @for name in G::presets() {
                @let rules = Rules::preset(name);
                option value=(name) selected[chosen == Some(&rules)] { (rules.title(G::KIND, language)) }
            }
            @if !boards.is_empty() {
                optgroup label=(t!(language, "class-boards")) {
                    @for board in boards {
                        option value=(board.key()) selected[chosen == Some(&board.rules())] { (board.name) }
                    }
                }
            }
        }
    }
}
