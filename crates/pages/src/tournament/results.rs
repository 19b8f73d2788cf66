//! A tournament's results, the same on the live page and in the report.

use maud::{Markup, html};
use podhradi_arena::{Ending, Standings};

use super::wording::games;
use super::{charts, verdict};
use crate::language::Language;
use crate::language::figures::{decimal, whole};

/// With more players, the cross table needs the page's whole width.
const HALF_WIDTH_PLAYERS: usize = 8;

pub struct Results<'a> {
    /// The game's [`NAME`](podhradi_game::Game::NAME).
    pub game: &'a str,
    pub rules: &'a str,
    pub standings: &'a Standings,
    pub language: Language,
}

impl Results<'_> {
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
                @if is_round_robin {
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
        let Self {
            standings,
            language,
            ..
        } = *self;
        if standings.games == 0 {
            return html! { p.empty { (t!(language, "tournament-no-games")) } };
        }
        let players = standings.players.len();
        html! {
            div.results {
                section.card.wide {
                    (verdict::headline(standings, language))
                    (charts::shares(standings, language))
                }
                @if players > 2 {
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
        let title = t!(language, "tournament-lengths", game = game);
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
        html! {
            @if players.iter().any(|player| player.faults > 0) {
                section.card.wide.faults {
                    h2 { (t!(language, "tournament-faults")) }
                    @for player in players {
                        @for kind in &player.fault_reasons {
                            p {
                                b { (player.label) } " · " (t!(language, "tournament-forfeits", count = kind.count)) " · "
                                (t!(language, "tournament-first-fault", game = kind.first_game.to_string(),
                                    reason = language.explain("tournament-fault", &kind.first.reason)))
                            }
                            @if !kind.first.stderr.is_empty() { pre { (kind.first.stderr) } }
                        }
                    }
                }
            }
        }
    }
}
