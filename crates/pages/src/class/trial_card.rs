//! How a trial stands, as the workshop shows it.

use maud::{Markup, html};
use podhradi_arena::{FaultReason, Standing, Standings};
use podhradi_model::Language;
use podhradi_model::class::{BotTrial, HANDED_IN, Hitch, TrialOutcome, TrialPurpose, TrialStage};

use super::{ClassGame, ClassRulesExt, mistake};
use crate::art::{icon, picture};
use crate::language::LanguageExt;
use crate::language::figures::{duration, percent};
use crate::refusal::RefusalExt;
use crate::tournament::fault_text;

const OUTPUTS_SHOWN: usize = 12;

pub fn card<G: ClassGame>(trial: Option<&BotTrial<G>>, language: Language) -> Markup {
    html! {
        div #trial .stack data-pending[trial.is_some_and(BotTrial::is_pending)] {
            @match trial.map(|trial| (trial, &trial.stage)) {
                None => (headline("ready", &t!(language, "class-ready"), &t!(language, "class-ready-how"))),
                Some((trial, TrialStage::Playing(so_far))) => (playing(trial, so_far.as_deref(), language)),
                Some((trial, TrialStage::Failed(refusal))) => (headline("broken", &failure(trial, "class-failed", language), &refusal.message(language))),
                Some((trial, TrialStage::Done(outcome))) => (result(trial, outcome, language)),
            }
        }
    }
}

/// A Try shows its share so far, whose interval narrows as the games come in.
fn playing<G: ClassGame>(
    trial: &BotTrial<G>,
    so_far: Option<&Standings>,
    language: Language,
) -> Markup {
    let (games, planned) = so_far.map_or((0, 1), |so_far| (so_far.games, so_far.planned_games));
    let figure = so_far.filter(|_| trial.purpose != TrialPurpose::HandIn);
    let (name, setting) = (t!(language, "class-playing"), setting(trial, language));
    html! {
        @if let Some(so_far) = figure {
            @let standing = &so_far.players[0];
            (headline("playing", &t!(language, "class-won-so-far", share = percent(standing.share, 0, language)), &setting))
            (gauge(standing, 1.0 / so_far.seats() as f64, language))
            p { (interval(standing, language)) }
        } @else {
            (headline("playing", &name, &setting))
        }
        progress value=(games) max=(planned) aria-label=(name) {}
    }
}

fn interval(standing: &Standing, language: Language) -> String {
    let [low, high] = [standing.low, standing.high].map(|end| percent(end, 0, language));
    t!(
        language,
        "class-interval",
        wins = standing.wins,
        games = standing.games,
        low = low,
        high = high
    )
}

pub(super) fn headline(mood: &str, title: &str, remark: &str) -> Markup {
    html! { header.verdict.(mood) { (picture(&format!("class-{mood}"))) div { h2 { (title) } p { (remark) } } } }
}

fn failure<G: ClassGame>(trial: &BotTrial<G>, key: &str, language: Language) -> String {
    t!(
        language,
        if trial.purpose == TrialPurpose::HandIn {
            "class-not-handed-in"
        } else {
            key
        }
    )
}

/// Against whom, and under which rules.
fn setting<G: ClassGame>(trial: &BotTrial<G>, language: Language) -> String {
    let rules = trial.rules.title(G::KIND, language);
    match &trial.purpose {
        TrialPurpose::Try { opponent } => {
            t!(
                language,
                "class-setting",
                opponent = opponent_title::<G>(opponent, language),
                rules = rules
            )
        }
        TrialPurpose::HandIn => t!(language, "class-checking", rules = rules),
        TrialPurpose::Round { number } => t!(
            language,
            "class-round-setting",
            number = *number,
            rules = rules
        ),
    }
}

pub fn opponent_title<G: ClassGame>(name: &str, language: Language) -> String {
    if name == HANDED_IN {
        t!(language, "class-own-bot")
    } else {
        language.player_title(G::NAME, name)
    }
}

fn result<G: ClassGame>(
    trial: &BotTrial<G>,
    outcome: &TrialOutcome<G>,
    language: Language,
) -> Markup {
    let standing = &outcome.standing;
    if let Some(hitch) = outcome.hitch {
        return hitched(trial, outcome, hitch, language);
    }
    if let Some((fault, played)) = &outcome.fault {
        let is_slow = matches!(fault.reason, FaultReason::OverBudget { .. });
        let title = failure(
            trial,
            if is_slow {
                "class-too-slow"
            } else {
                "class-error"
            },
            language,
        );
        return html! {
            (headline("broken", &title, &setting(trial, language)))
            @if is_slow && matches!(trial.purpose, TrialPurpose::Try { .. }) { (clock(outcome, language)) }
            (mistake::explained(fault, played.as_ref(), &trial.code, language))
        };
    }
    if let Some(number) = outcome.version {
        let title = t!(language, "class-handed-in", number = number);
        return html! {
            (headline("won", &title, &t!(language, "class-handed-in-how")))
            p.aside { (setting(trial, language)) }
            (clock(outcome, language))
        };
    }
    if standing.games == 0 {
        return headline(
            "waiting",
            &t!(language, "tournament-none-played"),
            &setting(trial, language),
        );
    }
    let even = 1.0 / outcome.seats as f64;
    let (mood, verdict) = match standing {
        Standing { low, .. } if *low > even => ("won", "class-stronger"),
        Standing { high, .. } if *high < even => ("lost", "class-weaker"),
        _ => ("ready", "class-too-close"),
    };
    let is_round = matches!(trial.purpose, TrialPurpose::Round { .. });
    let share = percent(standing.share, 0, language);
    html! {
        (headline(mood, &t!(language, "class-won", share = share), &setting(trial, language)))
        (gauge(standing, even, language))
        p {
            @if !is_round { b { (t!(language, verdict)) } " " }
            (interval(standing, language))
            @if outcome.was_cut_short { " " (t!(language, "class-cut-short")) }
            @if outcome.others_faults > 0 && !is_round { " " (t!(language, "class-opponent-faults", count = outcome.others_faults)) }
        }
        (clock(outcome, language))
        div.row.wraps {
            @if outcome.has_losses { button #ask-why .primary type="button" data-loss="0" { (icon("hint")) (t!(language, "class-why")) } }
            @if !outcome.games.is_empty() { (super::losses::watch_button::<G>(0, outcome.has_losses, language)) }
        }
        @if outcome.are_replays && !outcome.games.is_empty() { p.aside { (t!(language, "class-replayed")) } }
        @if let Some(played) = outcome.games.first().filter(|played| !played.outputs.is_empty()) {
            details.printed {
                summary { (t!(language, "class-printed-first")) }
                (mistake::printed(played.outputs.iter().take(OUTPUTS_SHOWN).flat_map(|output| &output.1), language))
            }
        }
        div #why .stack {}
    }
}

/// The share as a bar, with its interval and the mark of an even game.
fn gauge(standing: &Standing, even: f64, language: Language) -> Markup {
    let along = |share: f64| format!("{:.1}%", 100.0 * share);
    html! {
        svg.gauge aria-hidden="true" {
            rect.groove y="6" width="100%" height="26" rx="8" {}
            rect.filled y="6" width=(along(standing.share)) height="26" rx="8" {}
            line.even x1=(along(even)) x2=(along(even)) y2="38" {}
            text x=(along(even)) y="53" { (percent(even, 0, language)) }
            line.whisker x1=(along(standing.low)) x2=(along(standing.high)) y1="19" y2="19" {}
            @for end in [standing.low, standing.high] { line.whisker x1=(along(end)) x2=(along(end)) y1="13" y2="25" {} }
        }
    }
}

fn hitched<G: ClassGame>(
    trial: &BotTrial<G>,
    outcome: &TrialOutcome<G>,
    hitch: Hitch,
    language: Language,
) -> Markup {
    let (title, remark) = match hitch {
        Hitch::NotStarted => ("class-failed", "class-not-started-how"),
        Hitch::Stuck => ("class-stuck", "class-stuck-how"),
        Hitch::NeverAsked => ("class-never-asked", "class-never-asked-how"),
        Hitch::TooSlow => ("class-too-slow", "class-advice-over-budget"),
    };
    let fault = outcome
        .fault
        .as_ref()
        .filter(|_| hitch == Hitch::NotStarted);
    html! {
        (headline("waiting", &failure(trial, title, language), &setting(trial, language)))
        @if hitch == Hitch::TooSlow { (clock(outcome, language)) }
        @if let Some((fault, _)) = fault { p { (t!(language, "class-bot-did", fault = fault_text(language, &fault.reason))) } }
        p.advice { (icon("hint")) span { (t!(language, remark)) } }
    }
}

/// The bot's time for a game, beside what the league allows.
fn clock<G: ClassGame>(outcome: &TrialOutcome<G>, language: Language) -> Markup {
    let budget = duration(outcome.budget, language);
    // A game that was broken off has not taken all that the bot needs.
    let time = (outcome.standing.time_a_game()).filter(|_| outcome.fault.is_none());
    let Some(time) = time else {
        return html! { p.clock { (t!(language, "class-budget", budget = budget)) } };
    };
    let is_over = time > outcome.budget || outcome.standing.is_too_slow();
    let part = time.div_duration_f64(outcome.budget).clamp(0.02, 1.0);
    html! {
        div.clock.over[is_over] {
            p {
                (t!(language, "class-time", time = duration(time, language), budget = budget))
                @if is_over { " " b { (t!(language, "class-time-over")) } }
            }
            svg aria-hidden="true" { rect width=(format!("{:.1}%", 100.0 * part)) height="100%" {} }
        }
    }
}
