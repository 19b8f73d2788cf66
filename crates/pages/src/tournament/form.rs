//! The page at `/tournament`: a new tournament's form beside the recent ones.

use maud::{Markup, html};
use podhradi_arena::{Ending, GameKind};
use podhradi_model::limits::{TOURNAMENT_GAMES, TOURNAMENTS_KEPT};
use podhradi_model::tournament::{MOST_COPIES, OWN_RULES, TournamentSettings};
use podhradi_model::{Language, Visitor};

use super::TournamentView;
use super::wording::{games, rules_title};
use crate::art::icon;
use crate::language::LanguageExt;
use crate::language::figures::list;
use crate::page::Page;

pub fn lobby(
    visitor: &Visitor,
    settings: TournamentSettings<'_>,
    runs: &[TournamentView<'_>],
) -> Markup {
    let language = visitor.language;
    let title = t!(language, "tournament-name");
    let page = Page::new(visitor, &title).section("tournament");
    page.styles(&["lobby", "tournament"]).scripts(&["tournament"]).body(html! {
        div.lobby.tournament-lobby {
            header.lobby-head {
                img src={ "/assets/art/scenes/box-" (settings.game) ".svg" } alt="" width="480" height="300";
                h1 { (title) }
                p { (t!(language, "tournament-blurb")) }
            }
            (form(&settings, language))
            section.stored.stack {
                h2 { (t!(language, "tournament-recent")) }
                @if runs.is_empty() {
                    p.empty { (t!(language, "tournament-none")) }
                } @else {
                    ul.game-list { @for run in runs { (listed(run)) } }
                }
                p.aside { (t!(language, "tournament-limits", kept = TOURNAMENTS_KEPT)) }
            }
        }
    })
}

fn form(settings: &TournamentSettings<'_>, language: Language) -> Markup {
    let offer = settings.offer();
    let usual_games = offer.usual_games.to_string();
    html! {
        form.card.new-game method="post" action="/tournament" data-send {
            nav.game-tabs aria-label=(t!(language, "tournament-game")) {
                @for &other in GameKind::ALL {
                    a href={ "/tournament?game=" (other) } aria-current=[(other == settings.game).then_some("page")] {
                        (t!(language, &format!("{other}-name")))
                    }
                }
            }
            input type="hidden" name="game" value=(settings.game);
            fieldset {
                legend { (t!(language, "tournament-players")) }
                div.entrants { @for player in settings.game.players().iter().chain(settings.bots) { (entrant(settings, player, language)) } }
            }
            div.settings {
                label.field {
                    (t!(language, "shell-rules"))
                    select name="rules" {
                        @for &rules in &offer.rules {
                            option value=(rules) data-most-seats=[settings.most_seats(rules)] selected[rules == settings.rules()] {
                                (rules_title(rules, language))
                            }
                        }
                    }
                }
                label.field {
                    (t!(language, "tournament-table"))
                    select name="seats" {
                        option value="" { (t!(language, "tournament-everybody")) }
                        @for seats in offer.seats.clone() {
                            option value=(seats) selected[seats.to_string() == settings.text("seats")] { (seats) }
                        }
                    }
                }
                label.field {
                    (t!(language, "tournament-game-count"))
                    input name="games" type="number" min="1" max=(TOURNAMENT_GAMES) required
                        value=(settings.fields.get("games").unwrap_or(&usual_games));
                }
                label.field {
                    (t!(language, "tournament-seed"))
                    input name="seed" inputmode="numeric" autocomplete="off" value=(settings.text("seed"))
                        placeholder=(t!(language, "tournament-any-seed"));
                }
            }
            @if offer.rules.contains(&OWN_RULES) { (own_rules(settings, language)) }
            label.switch {
                input type="checkbox" name="sprt" checked[settings.fields.contains_key("sprt")];
                (t!(language, "tournament-sprt"))
            }
            p.form-error role="alert" {}
            button.primary.large { (icon("trophy")) (t!(language, "tournament-start")) }
        }
    }
}

fn entrant(settings: &TournamentSettings<'_>, player: &str, language: Language) -> Markup {
    let game = settings.game.name();
    let chosen = settings.copies(player).unwrap_or_default();
    html! {
        label.entrant.absent[chosen == 0] {
            span {
                @if settings.bots.contains(&player) {
                    b { (player) }
                    small { (t!(language, "tournament-your-bot")) }
                } @else {
                    b { (language.player_title(game, player)) }
                    small { (t!(language, &format!("tournament-{game}-{player}"))) }
                }
            }
            select name={ "player-" (player) } {
                @for copies in 0..=MOST_COPIES { option value=(copies) selected[copies == chosen] { (copies) "×" } }
            }
        }
    }
}

fn own_rules(settings: &TournamentSettings<'_>, language: Language) -> Markup {
    html! {
        div.own-rules hidden[settings.rule_file().is_none()] {
            textarea #rule-file name="rule-file" rows="5" spellcheck="false" aria-label=(t!(language, "tournament-rule-file"))
                placeholder="base = \"classic\"\ntrack = 32\nsquares = { 7 = \"cesspit\" }" { (settings.text("rule-file")) }
            label.button { (icon("open")) span { (t!(language, "tournament-open-rules")) } input #rule-picker .unseen type="file"; }
        }
    }
}

fn listed(run: &TournamentView<'_>) -> Markup {
    let (progress, language) = (&run.progress, run.language);
    let standings = progress.standings.as_ref();
    let ranked = standings.iter().flat_map(|standings| {
        let label = |entrant: usize| standings.players[entrant].label.as_str();
        standings.ranking().into_iter().map(label)
    });
    html! {
        li { a href=(run.address()) {
            img src={ "/assets/art/scenes/box-" (run.settings.game) ".svg" } alt="";
            span {
                span.names { (list(&ranked.collect::<Vec<_>>(), language)) }
                span.aside {
                    (run.rules) " · " (games(standings.map_or(0, |standings| standings.games), language))
                    @if !progress.is_over {
                        " · " b.running { (t!(language, "tournament-running")) }
                    } @else if standings.is_none_or(|standings| standings.ending == Some(Ending::Cancelled)) {
                        " · " b { (t!(language, "tournament-stopped")) }
                    }
                }
            }
        } }
    }
}
