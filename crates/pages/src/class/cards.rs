//! Rule cards: a bot for whoever cannot yet program. `assets/cards/` has each game's bot with all
//! its cards, and the page cuts that down to the chosen ones and makes it the draft.

use std::collections::HashSet;

use maud::{Markup, html};
use podhradi_arena::{GameKind, ScriptLanguage};
use podhradi_model::Language;
use podhradi_model::class::Code;

use crate::art::{icon, picture};
use crate::assets;

/// The bot with every card. In its file, a comment is a message's key after `@`.
fn whole_bot(game: GameKind, script_language: ScriptLanguage, language: Language) -> String {
    let file = assets::text(&format!("cards/{game}.{}", script_language.extension()));
    let translate = |line: &str| match line.split_once('@') {
        // Messages tie Czech words with a space that the editor would point out.
        Some((start, key)) => format!("{start}{}\n", t!(language, key).replace('\u{a0}', " ")),
        None => format!("{line}\n"),
    };
    file.lines().map(translate).collect()
}

fn names(bot: &str) -> impl Iterator<Item = &str> {
    let list = bot
        .split_once("CARDS = [")
        .and_then(|it| it.1.split_once(']'));
    (list.unwrap_or_default().0.split(',').map(str::trim)).filter(|name| !name.is_empty())
}

/// Whether cards wrote every line of it, comments aside.
pub fn have_written(code: &Code, game: GameKind) -> bool {
    let bot = whole_bot(game, code.script_language, Language::English);
    let (lines, cards): (HashSet<_>, Vec<_>) = (bot.lines().collect(), names(&bot).collect());
    let is_list = |line: &str| {
        let line = line.trim_start_matches("const ").trim_end_matches(';');
        let picked: Vec<_> = names(line).collect();
        line == format!("CARDS = [{}]", picked.join(", "))
            && picked.iter().all(|name| cards.contains(name))
    };
    let is_comment = |line: &str| {
        ["#", "//"]
            .iter()
            .any(|it| line.trim_start().starts_with(it))
    };
    code.source.lines().any(is_list)
        && (code.source.lines())
            .all(|line| lines.contains(line) || is_comment(line) || is_list(line))
}

pub(super) fn switch(language: Language) -> Markup {
    html! {
        button #show-cards type="button" aria-pressed="false" { (icon("cards")) (t!(language, "cards-name")) }
    }
}

/// All cards to pick from, and the picked ones in their order.
pub(super) fn table(game: GameKind, script_language: ScriptLanguage, language: Language) -> Markup {
    let bot = whole_bot(game, script_language, language);
    let face = |name: &str| {
        html! { (picture(&format!("cards-{name}"))) b { (t!(language, &format!("card-{name}"))) } }
    };
    html! {
        div #cards hidden data-bot=(bot) data-question=(t!(language, "cards-question")) {
            section.card-pool {
                h2 { (t!(language, "cards-pick")) }
                div { @for name in names(&bot) {
                    button type="button" data-card=(name) aria-pressed="false"
                        title=(t!(language, &format!("card-{name}-how"))) { (face(name)) }
                } }
            }
            section.card-order {
                h2 { (t!(language, "cards-order")) }
                ol #picked { @for name in names(&bot) {
                    li data-picked=(name) hidden {
                        (face(name))
                        p { (t!(language, &format!("card-{name}-how"))) }
                        div { @for (does, symbol) in [("raise", "arrow-up"), ("remove", "close")] {
                            @let label = t!(language, &format!("cards-{does}"), card = t!(language, &format!("card-{name}")));
                            button.quiet type="button" data-does=(does) aria-label=(label) title=(label) { (icon(symbol)) }
                        } }
                    }
                } }
                p #no-cards .empty { (t!(language, "cards-none")) }
                p.aside { (t!(language, "cards-how")) }
            }
        }
    }
}

/// The picked cards as code.
pub(super) fn listing(script_language: ScriptLanguage, language: Language) -> Markup {
    html! {
        div.listing {
            div.row.spread {
                p { (t!(language, "cards-code")) }
                button #edit-cards type="button" { (icon("pencil")) (t!(language, "class-take")) }
            }
            pre.code tabindex="0" { code #cards-code .lines data-extension=(script_language.extension()) {} }
        }
    }
}
