//! The page of one run.

use maud::{Markup, html};
use podhradi_model::tournament::{TournamentProgress, TournamentSettings};
use podhradi_model::{Language, Visitor};

use super::ResultsView;
use super::wording::{rules_title, translate_label};
use crate::art::icon;
use crate::page::Page;
use crate::refusal::RefusalExt;

/// A run at one moment, for one reader.
pub struct TournamentView<'a> {
    id: &'a str,
    pub(super) settings: TournamentSettings<'a>,
    pub(super) rules: String,
    pub(super) progress: TournamentProgress,
    pub(super) language: Language,
}

impl<'a> TournamentView<'a> {
    pub fn new(
        id: &'a str,
        settings: TournamentSettings<'a>,
        mut progress: TournamentProgress,
        language: Language,
    ) -> Self {
        let game = settings.game.name();
        for player in progress
            .standings
            .iter_mut()
            .flat_map(|standings| &mut standings.players)
            .filter(|player| settings.game.players().contains(&player.name.as_str()))
        {
            player.label = translate_label(game, &player.name, &player.label, language);
        }
        Self {
            id,
            rules: rules_title(settings.rules(), language),
            settings,
            progress,
            language,
        }
    }

    pub fn address(&self) -> String {
        format!("/tournament/{}", self.id)
    }

    /// The parts of the page that change.
    pub fn live(&self) -> Markup {
        html! { (self.facts()) (self.actions()) (self.body()) }
    }

    pub fn results(&self) -> Option<ResultsView<'_>> {
        Some(ResultsView {
            game: self.settings.game.name(),
            rules: &self.rules,
            rule_file: self.settings.rule_file(),
            standings: self.progress.standings.as_ref()?,
            language: self.language,
        })
    }

    fn facts(&self) -> Markup {
        html! { div #facts { @if let Some(results) = self.results() { (results.facts()) } } }
    }

    fn actions(&self) -> Markup {
        let (language, address) = (self.language, self.address());
        html! {
            div #actions .row.wraps {
                @if self.progress.is_over {
                    a #again .button href={ "/tournament?from=" (self.id) } { (icon("settings")) (t!(language, "tournament-again")) }
                } @else {
                    form method="post" action={ (address) "/cancel" } data-send {
                        button.primary { (icon("close")) (t!(language, "tournament-cancel")) }
                    }
                }
                a #report .button href={ (address) "/report" } download { (icon("save")) (t!(language, "tournament-report")) }
            }
        }
    }

    fn has_bots(&self) -> bool {
        let is_bot = |name: &str| !self.settings.game.players().contains(&name);
        let is_entered = |copies: &str| !["", "0"].contains(&copies);
        let mut fields = self.settings.fields.iter();
        fields.any(|(field, copies)| {
            field.strip_prefix("player-").is_some_and(is_bot) && is_entered(copies)
        })
    }

    fn body(&self) -> Markup {
        let (
            language,
            TournamentProgress {
                standings,
                failure,
                is_over,
            },
        ) = (self.language, &self.progress);
        let counts = standings
            .as_ref()
            .map(|standings| (standings.games, standings.planned_games));
        let on_trial =
            (standings.as_ref()).and_then(|standings| standings.players.get(standings.on_trial?));
        let (played, planned) = counts.unwrap_or((0, 1));
        html! {
            div #standings .stack data-running[!is_over] {
                @if !is_over { progress value=(played) max=(planned) aria-label=(t!(language, "tournament-running")) {} }
                @if let Some(failure) = failure { p.form-error { (failure.message(language)) } }
                @match self.results() {
                    Some(_) if !is_over && on_trial.is_some() => p.empty { (t!(language, "tournament-on-trial", name = on_trial.map_or("", |player| &player.label))) },
                    Some(results) => (results.cards()),
                    None if *is_over => p.empty { (t!(language, "tournament-none-played")) },
                    None => p.empty { (t!(language, "tournament-no-games")) },
                }
            }
        }
    }

    pub fn page(&self, visitor: &Visitor) -> Markup {
        let (language, address) = (visitor.language, self.address());
        let title = t!(language, &format!("{}-name", self.settings.game.name()));
        let page = Page::new(visitor, &title).section("tournament");
        page.styles(&["tournament-results", "tournament-charts", "tournament"]).scripts(&["tournament"]).body(html! {
            div.tournament data-follows={ (address) "/live" } {
                header.run-head {
                    div.run-title { h1 { (title) } (self.facts()) }
                    (self.actions())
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
                    @if self.has_bots() { p.aside { (t!(language, "tournament-watch-remark")) } }
                    p.form-error role="alert" {}
                }
                p.aside.method { (t!(language, "tournament-method")) }
            }
        })
    }
}
