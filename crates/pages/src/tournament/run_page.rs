//! The page of one run.

use maud::{Markup, html};
use podhradi_arena::{Standings, TournamentError};

use super::wording::translate_label;
use super::{Results, Settings};
use crate::art::icon;
use crate::page::Page;
use crate::visitor::Visitor;

#[derive(Clone, Default)]
pub struct Progress {
    pub standings: Option<Standings>,
    pub error: Option<TournamentError>,
    pub is_over: bool,
}

/// A run at one moment, for one reader.
pub struct Glimpse<'a> {
    id: &'a str,
    pub(super) settings: Settings<'a>,
    pub(super) rules: String,
    pub(super) progress: Progress,
}

impl<'a> Glimpse<'a> {
    pub fn new(id: &'a str, settings: Settings<'a>, mut progress: Progress) -> Self {
        let (game, language) = (settings.offer().game, settings.language);
        for player in progress
            .standings
            .iter_mut()
            .flat_map(|standings| &mut standings.players)
        {
            player.label = translate_label(game, &player.name, &player.label, language);
        }
        Self {
            id,
            rules: t!(language, "tournament-rules-title", rules = settings.rules()),
            settings,
            progress,
        }
    }

    pub fn address(&self) -> String {
        format!("/tournament/{}", self.id)
    }

    /// The parts of the page that change.
    pub fn live(&self) -> Markup {
        html! { (self.facts()) (self.body()) }
    }

    pub fn results(&self) -> Option<Results<'_>> {
        Some(Results {
            game: self.settings.offer().game,
            rules: &self.rules,
            rule_file: self.settings.rule_file(),
            standings: self.progress.standings.as_ref()?,
            language: self.settings.language,
        })
    }

    fn facts(&self) -> Markup {
        html! { div #facts { @if let Some(results) = self.results() { (results.facts()) } } }
    }

    fn body(&self) -> Markup {
        let (
            language,
            Progress {
                standings,
                error,
                is_over,
            },
        ) = (self.settings.language, &self.progress);
        let counts = standings
            .as_ref()
            .map(|standings| (standings.games, standings.planned_games));
        let (played, planned) = counts.unwrap_or((0, 1));
        html! {
            div #standings .stack data-running[!is_over] {
                @if !is_over { progress value=(played) max=(planned) aria-label=(t!(language, "tournament-running")) {} }
                @if let Some(error) = error { p.form-error { (language.explain("tournament-error", error)) } }
                @match self.results() {
                    Some(results) => (results.cards()),
                    None => p.empty { (t!(language, "tournament-no-games")) },
                }
            }
        }
    }

    pub fn page(&self, visitor: &Visitor) -> Markup {
        let (language, address, id) = (visitor.language, self.address(), self.id);
        let title = t!(language, &format!("{}-name", self.settings.offer().game));
        let page = Page::new(visitor, &title).section("tournament");
        page.styles(&["tournament-results", "tournament-charts", "tournament"]).scripts(&["tournament"]).body(html! {
            div.tournament {
                header.run-head {
                    div.run-title { h1 { (title) } (self.facts()) }
                    div.row.wraps {
                        form.while-running method="post" action={ (address) "/cancel" } data-send {
                            button.primary { (icon("close")) (t!(language, "tournament-cancel")) }
                        }
                        a #again .button.when-over href={ "/tournament?from=" (id) } { (icon("settings")) (t!(language, "tournament-again")) }
                        a.button href={ (address) "/report" } download { (icon("save")) (t!(language, "tournament-report")) }
                    }
                }
                p #news .unseen role="status" {}
                (self.body())
                form.card.watch method="post" action={ (address) "/watch" } data-send data-fragment="#replay" {
                    h2 { (t!(language, "tournament-watch-title")) }
                    div.row.wraps {
                        label.row { (t!(language, "tournament-game-number")) input name="number" type="number" min="1" value="1"; }
                        button.primary { (icon("eye")) (t!(language, "tournament-watch")) }
                        button name="pick" value="shortest" { (t!(language, "tournament-shortest")) }
                        button name="pick" value="longest" { (t!(language, "tournament-longest")) }
                    }
                    p.form-error role="alert" {}
                }
                p.aside.method { (t!(language, "tournament-method")) }
            }
        })
    }
}
