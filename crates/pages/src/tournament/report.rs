//! The results as one file that needs no server.

use maud::{DOCTYPE, PreEscaped, html};
use podhradi_arena::Standings;
use podhradi_game::Game;

use super::results::Results;
use super::wording::rules_title;
use crate::art::{self, icon};
use crate::assets;
use crate::language::Language;

const STYLES: [&str; 6] = [
    "theme",
    "shell",
    "controls",
    "tournament-results",
    "tournament-charts",
    "tournament-report",
];
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

/// A tournament's results as one HTML page with charts, which loads nothing and runs no script.
///
/// `rules` is any text that names the rules. `language` is a tag such as `en` or `cs`; one that
/// there is no translation for gives English.
pub fn tournament_report<G: Game>(rules: &str, standings: &Standings, language: &str) -> String {
    report_with_rules::<G>(rules, None, standings, language)
}

/// The same, and quoting the `rule_file` that `rules` names.
pub fn report_with_rules<G: Game>(
    rules: &str,
    rule_file: Option<&str>,
    standings: &Standings,
    language: &str,
) -> String {
    let language = Language::preferred(language).unwrap_or_default();
    Results {
        game: G::NAME,
        rules: &rules_title(rules, language),
        rule_file,
        standings,
        language,
    }
    .document()
}

impl Results<'_> {
    pub fn document(&self) -> String {
        document(self)
    }
}

fn document(results: &Results<'_>) -> String {
    let language = results.language;
    let styles = STYLES
        .map(|name| assets::text(&format!("css/{name}.css")))
        .concat();
    // The theme names the home page's pictures, which are not in this file.
    let styles: String = styles
        .split_inclusive('\n')
        .filter(|line| !line.contains("url("))
        .collect();
    let logo =
        assets::text("art/scenes/logo.svg").replace(" xmlns=\"http://www.w3.org/2000/svg\"", "");
    let page = html! {
        (DOCTYPE)
        html lang=(language.code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { (results.title()) }
                style { (PreEscaped(styles)) }
            }
            body {
                svg.symbols aria-hidden="true" { (art::symbols(&["icons", "seats"])) }
                main.tournament {
                    header.run-head {
                        span.logo aria-hidden="true" { (PreEscaped(logo)) }
                        div.run-title { h1 { (results.title()) } (results.facts()) }
                        label.button.quiet title=(t!(language, "shell-theme")) {
                            input #other-theme .unseen type="checkbox" aria-label=(t!(language, "shell-theme"));
                            span.by-day { (icon("moon")) } span.by-night { (icon("sun")) }
                        }
                    }
                    (results.cards())
                    p.aside.method { (t!(language, "tournament-method")) " · Podhradí " (env!("CARGO_PKG_VERSION")) }
                }
            }
        }
    };
    page.into_string()
}
