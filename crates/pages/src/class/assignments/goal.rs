//! A goal in words, beside what a check has found.

use maud::{Markup, html};
use podhradi_arena::FaultReason;
use podhradi_model::Language;
use podhradi_model::class::{Check, Condition, Goal, TryError};
use podhradi_model::marking::TASKS;

use crate::art::icon;
use crate::class::ClassRulesExt;
use crate::language::LanguageExt;
use crate::language::figures::{percent, whole};

/// One thing that is asked for.
struct Demand {
    text: String,
    /// Whether it holds, and the figure behind that.
    found: Option<(bool, String)>,
}

fn share(percentage: u32, language: Language) -> String {
    percent(f64::from(percentage) / 100.0, 0, language)
}

fn out_of(part: u32, all: u32, language: Language) -> String {
    let [part, all] = [part, all].map(|number| whole(number.into(), language));
    t!(language, "check-out-of", part = part, all = all)
}

fn bounds(condition: &Condition, language: Language) -> String {
    let bounds = match (condition.least, condition.most) {
        (Some(least), Some(most)) if least == most => least.to_string(),
        (Some(least), Some(most)) => t!(language, "goal-between", least = least, most = most),
        (None, Some(most)) => t!(language, "goal-at-most", most = most),
        (least, None) => t!(language, "goal-at-least", least = least.unwrap_or(0)),
    };
    format!("{}: {bounds}", t!(language, condition.measure.name()))
}

fn demands(goal: &Goal, check: Option<&Check>, language: Language) -> Vec<Demand> {
    match goal {
        Goal::Bot {
            game,
            rules,
            opponent,
            share: least,
        } => vec![Demand {
            text: t!(
                language,
                "goal-bot",
                share = share(*least, language),
                opponent = language.player_title(game.name(), opponent),
                rules = rules.title(*game, language)
            ),
            found: check.and_then(|check| match check {
                Check::Games { wins, games } => {
                    Some((goal.is_met(check), out_of(*wins, *games, language)))
                }
                _ => None,
            }),
        }],
        Goal::Solver { weights } => {
            let demand = |(task, &points): (usize, &u32)| Demand {
                text: t!(
                    language,
                    "goal-task",
                    task = task,
                    name = t!(language, &format!("maze-marks-task-{task}")),
                    count = points
                ),
                found: match check {
                    Some(Check::Tasks { solved, .. }) => {
                        let (solved, mazes) = solved[task - 1];
                        Some((solved == mazes, out_of(solved, mazes, language)))
                    }
                    _ => None,
                },
            };
            TASKS
                .into_iter()
                .zip(weights)
                .filter(|task| *task.1 > 0)
                .map(demand)
                .collect()
        }
        Goal::Maze { conditions } | Goal::Board { conditions } => {
            let demand = |condition: &Condition| Demand {
                text: bounds(condition, language),
                found: check.and_then(|check| {
                    Some((condition.is_met(check), condition.value(check)?.to_string()))
                }),
            };
            conditions.iter().map(demand).collect()
        }
    }
}

/// All that it asks for, in one line.
pub fn summary(goal: &Goal, language: Language) -> String {
    let texts = demands(goal, None, language)
        .into_iter()
        .map(|demand| demand.text);
    Vec::from_iter(texts).join(" · ")
}

pub fn score(goal: &Goal, check: &Check, language: Language) -> Option<String> {
    match check {
        Check::Games { .. } => Some(share(goal.score(check), language)),
        Check::Tasks { .. } | Check::Measures { .. } => {
            Some(format!("{}/{}", goal.score(check), goal.target()))
        }
        Check::Fault { .. } | Check::Unfit { .. } | Check::Postponed { .. } => None,
    }
}

/// Code could put a hidden maze into its own error, so a pupil gets no text that the code made.
fn veiled(fault: &FaultReason, language: Language) -> String {
    use FaultReason::{
        Crashed, Endless, NoFunction, OutOfMemory, OverBudget, TimedOut, TooDeep, TooMuchOutput,
    };
    match fault {
        Crashed
        | Endless { .. }
        | NoFunction { .. }
        | OutOfMemory { .. }
        | OverBudget { .. }
        | TimedOut { .. }
        | TooDeep { .. }
        | TooMuchOutput { .. } => language.translate(&TryError::of_fault(fault)),
        _ => t!(
            language,
            "check-veiled-fault",
            line = fault.line().unwrap_or(0)
        ),
    }
}

/// What kept the work from being measured, wholly or in part.
pub fn trouble(
    goal: &Goal,
    check: &Check,
    may_see_all: bool,
    language: Language,
) -> Option<String> {
    match check {
        Check::Fault { fault }
        | Check::Tasks {
            fault: Some(fault), ..
        } if !goal.is_met(check) => Some(match may_see_all {
            true => language.translate(&TryError::of_fault(fault)),
            false => veiled(fault, language),
        }),
        Check::Unfit { reason } => Some(language.translate(reason)),
        Check::Postponed { reason } => Some(t!(
            language,
            "check-postponed",
            cause = language.translate(reason)
        )),
        _ => None,
    }
}

/// Each thing that is asked for, ticked or crossed once there is a check.
pub fn checklist(
    goal: &Goal,
    check: Option<&Check>,
    may_see_all: bool,
    language: Language,
) -> Markup {
    html! {
        ul.checklist { @for demand in demands(goal, check, language) {
            @match demand.found {
                None => li { span.bullet {} span { (demand.text) } },
                Some((is_met, figure)) => {
                    @let (state, symbol) = if is_met { ("met", "check") } else { ("unmet", "close") };
                    li.(state) {
                        span.bullet role="img" aria-label=(t!(language, &format!("status-{state}"))) { (icon(symbol)) }
                        span { (demand.text) } b { (figure) }
                    }
                }
            }
        } }
        @if let Some(trouble) = check.and_then(|check| trouble(goal, check, may_see_all, language)) { p.form-error { (trouble) } }
    }
}
