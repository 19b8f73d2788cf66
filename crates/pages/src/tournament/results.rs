//! A tournament's results, the same on the live page and in the report.

use maud::{Markup, html};
use podhradi_arena::{Ending, Fault, Standings};
use podhradi_model::Language;

use super::wording::{fault_text, games};
use super::{charts, verdict};
use crate::language::figures::{decimal, whole};

/// With more players, the cross table needs the page's whole width.
const HALF_WIDTH_PLAYERS: usize = 8;

pub struct ResultsView<'a> {
    /// The game's [`NAME`](podhradi_game::Game::NAME).
    pub game: &'a str,
    pub rules: &'a str,
    /// What the rules are, unless their name says it all.
    pub rule_file: Option<&'a str>,
    pub standings: &'a Standings,
    pub language: Language,
}

impl ResultsView<'_> {
    pub fn title(&self) -> String {
        let game = t!(self.language, &format!("{}-name", self.game));
        t!(self.language, "tournament-title", game = game)
    }

    /// What was played, in a line.
    pub fn facts(&self) -> Markup {
        let Self {
            standings,
            language,
            ..
        } = *self;
        let seats = standings.seats();
        let is_round_robin = standings.players.len() > seats;
        html! {
            ul.facts {
                li { (t!(language, "tournament-fact-rules", rules = self.rules)) }
                li { (games(standings.games, language)) }
                @if standings.is_gauntlet {
                    li { (t!(language, "tournament-gauntlet", seats = seats)) }
                } @else if is_round_robin {
                    li { (t!(language, "tournament-round-robin", seats = seats)) }
                } @else {
                    li { (t!(language, "tournament-one-table", seats = seats)) }
                }
                li { (t!(language, "tournament-fact-seed", seed = standings.seed.to_string())) }
                @match standings.ending {
                    Some(Ending::Cancelled) => li.notable { (t!(language, "tournament-cancelled")) },
                    Some(Ending::Decided) => li.notable { (t!(language, "tournament-decided")) },
                    _ => {}
                }
                @if is_round_robin && standings.ending.is_some() && standings.games < standings.games_in_round {
                    li.notable { (t!(language, "tournament-partial-round", games = games(standings.games_in_round, language))) }
                }
            }
        }
    }

    pub fn cards(&self) -> Markup {
        self.cards_with(&|entrant| Some(self.standings.place(entrant)))
    }

    /// For a league, where `place` gives a yardstick none.
    pub fn cards_with(&self, place: &dyn Fn(usize) -> Option<usize>) -> Markup {
        let Self {
            standings,
            language,
            ..
        } = *self;
        if standings.games == 0 {
            return html! {
                p.empty { (t!(language, if standings.ending.is_none() { "tournament-no-games" } else { "tournament-none-played" })) }
                div.results { (self.faults()) }
            };
        }
        let players = standings.placed().len();
        html! {
            div.results {
                section.card.wide {
                    (verdict::headline(standings, place, language))
                    (charts::shares(standings, place, language))
                }
                @if players > 2 && !standings.is_gauntlet {
                    section.card.wide[players > HALF_WIDTH_PLAYERS] {
                        h2 { (t!(language, "tournament-cross")) }
                        (charts::cross_table(standings, language))
                        p.aside { (t!(language, "tournament-cross-remark")) }
                    }
                    section.card.wide[players > HALF_WIDTH_PLAYERS] {
                        h2 { (t!(language, "tournament-differences")) }
                        (verdict::differences(standings, language))
                        p.aside { (t!(language, "tournament-differences-remark")) }
                    }
                }
                section.card {
                    h2 { (t!(language, "tournament-seats")) }
                    (charts::seats(&standings.seat_wins, standings.games, &[], language))
                    p.aside { (t!(language, "tournament-seats-remark", draws = whole(standings.draws, language))) }
                }
                (self.lengths())
                (self.faults())
                @if let Some(text) = self.rule_file {
                    section.card.wide.quoted { h2 { (t!(language, "tournament-rule-file")) } pre { (text.trim()) } }
                }
            }
        }
    }

    fn lengths(&self) -> Markup {
        let Self {
            game,
            standings,
            language,
            ..
        } = *self;
        let (Some(shortest), Some(longest)) =
            (standings.lengths.shortest, standings.lengths.longest)
        else {
            return Markup::default();
        };
        let title = t!(language, &format!("tournament-{game}-lengths"));
        let remark = t!(
            language,
            "tournament-lengths-remark",
            mean = decimal(standings.mean_length(), 1, language),
            shortest = whole(shortest.length, language),
            shortest_game = shortest.game.to_string(),
            longest = whole(longest.length, language),
            longest_game = longest.game.to_string(),
        );
        html! {
            section.card { h2 { (title) } (charts::lengths(standings, &title, language)) p.aside { (remark) } }
        }
    }

    fn faults(&self) -> Markup {
        let (players, language) = (&self.standings.players, self.language);
        let evidence = |fault: &Fault| {
            html! {
                @if !fault.stderr.is_empty() { pre { (fault.stderr) } }
                @if let Some(question) = &fault.question {
                    details { summary { (t!(language, "tournament-question")) } pre { (question) } }
                }
            }
        };
        html! {
            @if players.iter().any(|player| player.faults > 0 || player.set_aside.is_some()) {
                section.card.wide.faults.quoted {
                    h2 { (t!(language, "tournament-faults")) }
                    @for player in players {
                        @if let Some(fault) = &player.set_aside {
                            p {
                                b { (player.label) } " · " (t!(language, "tournament-set-aside")) " · "
                                (t!(language, "tournament-trial-fault", reason = fault_text(language, &fault.reason)))
                            }
                            (evidence(fault))
                        }
                        @for kind in &player.fault_reasons {
                            p {
                                b { (player.label) } " · " (t!(language, "tournament-forfeits", count = kind.count)) " · "
                                (t!(language, "tournament-first-fault", game = kind.first_game.to_string(),
                                    reason = fault_text(language, &kind.first.reason)))
                            }
                            (evidence(&kind.first))
                        }
                    }
                }
            }
        }
    }
}
