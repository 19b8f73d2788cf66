//! The results as one file that needs no server.

use maud::{PreEscaped, html};
use podhradi_arena::Standings;
use podhradi_game::Game;
use podhradi_model::Language;

use super::results::ResultsView;
use super::wording::rules_title;
use crate::art::icon;
use crate::{assets, standalone};

const STYLES: [&str; 3] = [
    "tournament-results",
    "tournament-charts",
    "tournament-report",
];

/// A tournament's results as one HTML page with charts, which loads nothing and runs no script.
///
/// `rules` is any text that names the rules, and `rule_file` is quoted. `language` is a tag such as `en` or `cs`; one that
/// there is no translation for gives English.
pub fn tournament_report<G: Game>(
    rules: &str,
    rule_file: Option<&str>,
    standings: &Standings,
    language: &str,
) -> String {
    let language = Language::preferred(language).unwrap_or_default();
    ResultsView {
        game: G::NAME,
        rules: &rules_title(rules, language),
        rule_file,
        standings,
        language,
    }
    .document()
}

impl ResultsView<'_> {
    pub fn document(&self) -> String {
        let (language, title) = (self.language, self.title());
        let logo = assets::text("art/scenes/logo.svg")
            .replace(" xmlns=\"http://www.w3.org/2000/svg\"", "");
        let content = html! {
            main.tournament {
                header.run-head {
                    span.logo aria-hidden="true" { (PreEscaped(logo)) }
                    div.run-title { h1 { (title) } (self.facts()) }
                    label.button.quiet title=(t!(language, "shell-theme")) {
                        input #other-theme .unseen type="checkbox" aria-label=(t!(language, "shell-theme"));
                        span.by-day { (icon("moon")) } span.by-night { (icon("sun")) }
                    }
                }
                (self.cards())
                p.aside.method { (t!(language, "tournament-method")) " · Podhradí " (env!("CARGO_PKG_VERSION")) }
            }
        };
        standalone::document(language, &title, &STYLES, &[], content)
    }
}
