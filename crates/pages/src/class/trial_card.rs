//! How a trial stands, as the workshop shows it.

use maud::{Markup, html};
use podhradi_arena::{Fault, FaultReason, Standing};

use super::advice::advice;
use super::limits::{CHECK_GAMES, CHECK_TIME};
use super::trial::{HANDED_IN, Outcome, Purpose, Stage, Trial};
use super::{ClassGame, Code, Played, data};
use crate::art::{icon, picture};
use crate::language::Language;
use crate::language::figures::percent;
use crate::tournament::fault_text;

const OUTPUTS_SHOWN: usize = 12;

pub fn card<G: ClassGame>(trial: Option<&Trial<G>>, language: Language) -> Markup {
    html! {
        div #trial .stack data-pending[trial.is_some_and(Trial::is_pending)] {
            @match trial.map(|trial| (trial, &trial.stage)) {
                None => (headline("ready", &t!(language, "class-ready"), &t!(language, "class-ready-how"))),
                Some((_, Stage::Waiting(place))) => {
                    (headline("waiting", &t!(language, "class-waiting", place = *place), &t!(language, "class-waiting-how")))
                }
                Some((trial, Stage::Playing { games, planned })) => {
                    (headline("playing", &t!(language, "class-playing"), &setting(trial, language)))
                    progress value=(games) max=(planned) aria-label=(t!(language, "class-playing")) {}
                }
                Some((trial, Stage::Failed(refusal))) => (headline("broken", &failure(trial, "class-failed", language), &refusal.message(language))),
                Some((trial, Stage::Done(outcome))) => (result(trial, outcome, language)),
            }
        }
    }
}

fn headline(mood: &str, title: &str, remark: &str) -> Markup {
    html! { header.verdict.(mood) { (picture(&format!("class-{mood}"))) div { h2 { (title) } p { (remark) } } } }
}

fn failure<G: ClassGame>(trial: &Trial<G>, key: &str, language: Language) -> String {
    t!(
        language,
        if trial.purpose == Purpose::HandIn {
            "class-not-handed-in"
        } else {
            key
        }
    )
}

/// Against whom, and under which rules.
fn setting<G: ClassGame>(trial: &Trial<G>, language: Language) -> String {
    let rules = trial.rules.title(G::NAME, language);
    match &trial.purpose {
        Purpose::Try { opponent } => {
            t!(
                language,
                "class-setting",
                opponent = opponent_title::<G>(opponent, language),
                rules = rules
            )
        }
        Purpose::HandIn => t!(language, "class-checking", rules = rules),
        Purpose::Round { number } => t!(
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

fn result<G: ClassGame>(trial: &Trial<G>, outcome: &Outcome<G>, language: Language) -> Markup {
    let standing = &outcome.standing;
    if let Some((fault, played)) = &outcome.fault {
        return html! {
            (headline("broken", &failure(trial, "class-error", language), &setting(trial, language)))
            (error(fault, played.as_ref(), &trial.code, language))
        };
    }
    if let Some(number) = outcome.version {
        return headline(
            "won",
            &t!(language, "class-handed-in", number = number),
            &t!(language, "class-handed-in-how"),
        );
    }
    if standing.games == 0 || trial.purpose == Purpose::HandIn {
        let remark = t!(
            language,
            "class-too-slow-how",
            games = CHECK_GAMES,
            seconds = CHECK_TIME.as_secs()
        );
        return headline(
            "waiting",
            &failure(trial, "class-too-slow", language),
            &remark,
        );
    }
    let even = 1.0 / outcome.seats as f64;
    let (mood, verdict) = match standing {
        Standing { low, .. } if *low > even => ("won", "class-stronger"),
        Standing { high, .. } if *high < even => ("lost", "class-weaker"),
        _ => ("ready", "class-too-close"),
    };
    let is_round = matches!(trial.purpose, Purpose::Round { .. });
    let share = percent(standing.share, 0, language);
    html! {
        (headline(mood, &t!(language, "class-won", share = share), &setting(trial, language)))
        (gauge(standing, even, language))
        p {
            @if !is_round { b { (t!(language, verdict)) } " " }
            (t!(language, "class-interval", wins = standing.wins, games = standing.games,
                low = percent(standing.low, 0, language), high = percent(standing.high, 0, language)))
            @if outcome.was_cut_short { " " (t!(language, "class-cut-short")) }
            @if outcome.others_faults > 0 && !is_round { " " (t!(language, "class-opponent-faults", count = outcome.others_faults)) }
        }
        div.row.wraps {
            @if outcome.has_losses { button #ask-why .primary type="button" data-loss="0" { (icon("hint")) (t!(language, "class-why")) } }
            @if !outcome.games.is_empty() { (super::losses::watch_button::<G>(0, outcome.has_losses, language)) }
        }
        @if let Some(played) = outcome.games.first().filter(|played| !played.outputs.is_empty()) {
            details.printed {
                summary { (t!(language, "class-printed-first")) }
                pre.code tabindex="0" { @for (_, text) in played.outputs.iter().take(OUTPUTS_SHOWN) { (text.trim_end()) "\n" } }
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

fn error<G: ClassGame>(
    fault: &Fault,
    played: Option<&Played<G>>,
    code: &Code,
    language: Language,
) -> Markup {
    let line = fault.reason.line();
    let text = line.and_then(|line| code.source.lines().nth(line.checked_sub(1)? as usize));
    // What fails while the file loads has nothing to do with any board.
    let step = fault.step.filter(|_| !is_in_loading(&fault.reason));
    html! {
        div.fault {
            @if let Some(line) = line {
                button type="button" data-line=(line) { b { (t!(language, "class-line", line = line)) } code { (text.unwrap_or_default().trim()) } }
            }
            p { @match &fault.reason {
                FaultReason::Raised { kind, message, .. } => code { (kind) ": " (message) },
                reason => (t!(language, "class-bot-did", fault = fault_text(language, reason))),
            } }
        }
        @if let Some(key) = advice(&fault.reason, code) {
            p.advice { (icon("hint")) span { (t!(language, &format!("class-advice-{key}"))) } }
        }
        @if !fault.stderr.is_empty() {
            h3 { (t!(language, "class-printed")) }
            pre.code.output tabindex="0" { (fault.stderr) }
        }
        @if let (Some(played), Some(step)) = (played, step) {
            h3 { (t!(language, "class-error-board")) }
            (data::question(played, step, code.dialect, language))
        }
    }
}

fn is_in_loading(reason: &FaultReason) -> bool {
    match reason {
        FaultReason::Raised { kind, .. } => [
            "SyntaxError",
            "IndentationError",
            "TabError",
            "ModuleNotFoundError",
        ]
        .contains(&kind.as_str()),
        other => matches!(other, FaultReason::NoFunction { .. }),
    }
}
