//! A round's own page, for the teacher and the pupils.

use maud::{Markup, html};
use podhradi_arena::{Fault, FaultReason, Standings};
use podhradi_model::class::{Round, RoundEntry, RoundResults, RoundState};
use podhradi_model::{Language, Person, Visitor};

use super::round::{RoundExt, RoundResultsExt};
use super::{ClassRulesExt, action, link};
use crate::art::icon;
use crate::refusal::RefusalExt;
use crate::tournament::{ResultsView, fault_text};

pub fn page(visitor: &Visitor, results: &RoundResults, people: &[Person]) -> Markup {
    let title = results.round.title(visitor.language);
    let page = super::page(visitor, &title).styles(&["tournament-results", "tournament-charts"]);
    page.scripts(&["follow-page"])
        .body(html! { div.tournament { (live(visitor, results, people)) } })
}

pub fn live(visitor: &Visitor, results: &RoundResults, people: &[Person]) -> Markup {
    let (round, language) = (&results.round, visitor.language);
    let (address, is_running) = (round.address(), round.state == RoundState::Running);
    let places = results.places();
    let has_entry = visitor
        .owner()
        .is_ok_and(|owner| results.entries.contains(&RoundEntry::Pupil(owner)));
    html! {
        div #round .stack data-follows={ (address) "/live" } data-running[is_running] {
            header.class-head {
                div { h1 { (round.title(language)) } p.aside { (round.facts(language)) " " (round.state_tag(language)) } }
                @if has_entry && results.standings.is_some() && !is_running {
                    form method="post" action={ (address) "/losses" } data-send {
                        button.primary { (icon("hint")) (t!(language, "class-my-games")) }
                    }
                }
                @if visitor.is_host {
                    (link(&format!("/class/projector?round={}", round.id), "eye", &t!(language, "class-projector")))
                    @if is_running {
                        (stop_button(round, language))
                    } @else {
                        (action(&format!("{address}/delete"), Some(t!(language, "class-delete-round")), "trash", &t!(language, "class-delete")))
                    }
                }
            }
            // Why a round failed may tell of the host's own programs.
            @if is_running || visitor.is_host { (progress(results, people, language)) }
            @if let Some(standings) = &results.standings {
                (set_aside(results, standings, people, |entry| results.may_read(visitor, entry), language))
                @let standings = &as_seen_by(visitor, results, standings, people);
                (ResultsView { game: round.game.name(), rules: &round.rules.title(round.game, language), rule_file: round.rules.board.as_ref().map(|_| round.rules.text.as_str()), standings, language }.cards_with(&|entry| places.get(&entry).copied()))
            }
        }
    }
}

pub(super) fn stop_button(round: &Round, language: Language) -> Markup {
    let question = t!(language, "class-stop-question");
    action(
        &format!("{}/stop", round.address()),
        Some(question),
        "close",
        &t!(language, "class-stop"),
    )
}

/// How far a round has got, or why it got no further.
pub(super) fn progress(results: &RoundResults, people: &[Person], language: Language) -> Markup {
    let standings = results.standings.as_ref();
    let counts = standings.filter(|standings| standings.on_trial.is_none());
    let counts = counts.map(|standings| (standings.games, standings.planned_games));
    let on_trial = standings.and_then(|standings| standings.on_trial);
    let on_trial =
        on_trial.and_then(|entry| results.badges(people, language).into_iter().nth(entry));
    let failure = (results.failure.as_ref()).map(|refusal| refusal.message(language));
    html! {
        @match (results.round.state, failure) {
            (RoundState::Running, Some(obstacle)) => p.form-error { (t!(language, "class-round-waits")) " " (obstacle) },
            (RoundState::Running, None) => {
                progress value=[counts.map(|counts| counts.0)] max=[counts.map(|counts| counts.1)] aria-label=(t!(language, "class-running")) {}
                @if counts.is_none() {
                    p.aside.on-trial {
                        (t!(language, "class-trial-games"))
                        @if let Some(badge) = on_trial { " " (t!(language, "class-on-trial")) " " (badge) }
                    }
                }
            }
            (RoundState::Failed, Some(failure)) => p.form-error { (failure) },
            (RoundState::Failed, None) => p.form-error { (t!(language, "class-too-few-work")) },
            _ => {}
        }
    }
}

fn as_seen_by(
    visitor: &Visitor,
    results: &RoundResults,
    standings: &Standings,
    people: &[Person],
) -> Standings {
    let (mut seen, names) = (standings.clone(), results.names(people, visitor.language));
    for (entry, (player, name)) in seen.players.iter_mut().zip(names).enumerate() {
        player.label = name;
        if !results.may_read(visitor, entry) {
            player.fault_reasons.clear();
            player.set_aside = None;
        }
    }
    seen
}

pub(super) fn set_aside(
    results: &RoundResults,
    standings: &Standings,
    people: &[Person],
    may_read: impl Fn(usize) -> bool,
    language: Language,
) -> Markup {
    let names = results.names(people, language);
    let faults = standings
        .players
        .iter()
        .map(|player| player.set_aside.as_ref());
    let broken: Vec<(usize, &Fault)> = faults
        .enumerate()
        .filter_map(|(entry, fault)| Some((entry, fault?)))
        .collect();
    html! {
        @if !broken.is_empty() {
            ul.set-aside {
                @for (entry, fault) in broken {
                    li {
                        (icon("warning")) " " b { (names[entry]) } " "
                        span { @if may_read(entry) {
                            (t!(language, "class-set-aside-for", fault = fault_text(language, &fault.reason)))
                        } @else if matches!(fault.reason, FaultReason::OverBudget { .. }) {
                            (t!(language, "class-set-aside-slow"))
                        } @else {
                            (t!(language, "class-set-aside"))
                        } }
                    }
                }
            }
        }
    }
}
