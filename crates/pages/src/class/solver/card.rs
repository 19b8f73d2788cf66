//! How a solver did on the four tasks.

use maud::{Markup, html};
use podhradi_model::Language;
use podhradi_model::class::{Code, SolverStage, SolverTrial};
use podhradi_model::marking::{MarkedAnswer, NamedCase, SolverMarks, TASKS, Wrong, is_large};

use super::inspector::case_title;
use crate::art::icon;
use crate::class::advice::solver_advice;
use crate::class::mistake;
use crate::class::trial_card::headline;
use crate::maze::marks::{WrongExt, at_mistake, task_title};
use crate::maze::picture::ground;
use crate::refusal::RefusalExt;

const LINES_SHOWN: usize = 200;

pub fn card(trial: Option<&SolverTrial>, language: Language) -> Markup {
    html! {
        div #trial .stack data-pending[trial.is_some_and(SolverTrial::is_pending)] {
            @if let Some(trial) = trial {
                (verdict(trial, language))
                // A mistake that fails every maze alike needs the room more.
                @if trial.is_pending() || trial.marks.has_answered() {
                    ol.tasks { @for task in TASKS { (task_row(&trial.marks, task, language)) } }
                }
                @if let SolverStage::Done { .. } = trial.stage {
                    @match trial.marks.failures().next() {
                        Some(first) => (failure(&trial.marks, first, &trial.code, language)),
                        None => p.aside { (t!(language, "solver-open-any")) },
                    }
                }
            } @else {
                (headline("ready", &t!(language, "class-ready"), &t!(language, "solver-ready-how")))
            }
        }
    }
}

fn verdict(trial: &SolverTrial, language: Language) -> Markup {
    let marks = &trial.marks;
    let (passed, count) = (marks.passed(), marks.cases().len());
    let score = t!(language, "solver-score", passed = passed, count = count);
    let is_done = |&task: &usize| matches!(marks.in_task(task), (passed, all) if passed == all);
    let next = TASKS.into_iter().find(|task| !is_done(task));
    let broken = |key| match trial.is_hand_in {
        true => t!(language, "class-not-handed-in"),
        false => t!(language, key),
    };
    match (&trial.stage, next) {
        (SolverStage::Marking, _) => headline("playing", &t!(language, "solver-marking"), &score),
        (SolverStage::Failed(refusal), _) => headline(
            "broken",
            &broken("solver-failed"),
            &refusal.message(language),
        ),
        (
            SolverStage::Done {
                version: Some(number),
            },
            _,
        ) => headline(
            if next.is_none() { "won" } else { "ready" },
            &t!(language, "class-handed-in", number = *number),
            &score,
        ),
        _ if !marks.has_answered() => headline(
            "broken",
            &broken("solver-error"),
            &t!(language, "solver-no-answer"),
        ),
        (_, Some(task)) => headline("ready", &score, &t!(language, "solver-next", task = task)),
        (_, None) => headline("won", &score, &t!(language, "solver-all-done")),
    }
}

fn task_row(marks: &SolverMarks, task: usize, language: Language) -> Markup {
    let (passed, count) = marks.in_task(task);
    let cases = marks.cases().iter().enumerate();
    html! {
        li.complete[passed == count] {
            h3 { (task) ". " (task_title(task, language)) }
            span { (passed) " / " (count) }
            div.mazes { @for (index, named) in cases.filter(|(_, named)| named.case.task() == task) {
                (tile(marks, index, named, language))
            } }
        }
    }
}

/// One maze, which opens on the board once it is marked.
fn tile(marks: &SolverMarks, index: usize, named: &NamedCase, language: Language) -> Markup {
    let (state, symbol) = match marks.answer(index).map(|answer| &answer.wrong) {
        None => ("waiting", None),
        Some(None) => ("passed", Some("check")),
        Some(Some(Wrong::Skipped)) => ("skipped", Some("minus")),
        Some(Some(Wrong::Mistake(_))) => ("failed", Some("close")),
        Some(Some(_)) => ("failed", Some("warning")),
    };
    let label = format!(
        "{}: {}",
        case_title(marks, index, language),
        t!(language, &format!("solver-{state}-maze"))
    );
    let (maze, is_large) = (named.case.maze(), is_large(&named.case));
    html! {
        button.(state).large-maze[is_large] id={ "case-" (index) } type="button" data-case=(index)
            disabled[symbol.is_none()] aria-label=(label) title=(label) {
            @if let Some(symbol) = symbol { (icon(symbol)) }
            @if is_large { small { (maze.width()) "×" (maze.height()) } }
        }
    }
}

fn failure(
    marks: &SolverMarks,
    (index, NamedCase { case, .. }, answer, wrong): (usize, &NamedCase, &MarkedAnswer, &Wrong),
    code: &Code,
    language: Language,
) -> Markup {
    let show = html! {
        button #show-failure .primary type="button" data-case=(index) { (icon("eye")) (t!(language, "solver-show")) }
    };
    html! {
        @if marks.has_answered() { h3 { (case_title(marks, index, language)) } }
        @if let Some(fault) = wrong.fault() {
            (mistake::told(fault, code, solver_advice(&fault.reason, code, language), "solver", language))
            @if marks.has_answered() || !answer.visits.is_empty() { div.row { (show) } }
        } @else {
            div.first-failure {
                svg.symbols aria-hidden="true" { defs { (ground(case.maze(), "failed-ground")) } }
                div data-case=(index) aria-hidden="true" { (at_mistake(case.maze(), "failed-ground", answer).0) }
                div.stack { p { (wrong.text(language)) } (show) }
            }
            @if let Some(hint) = wrong.hint(case, language) { p.advice { (icon("hint")) span { (hint) } } }
            @if !answer.output.is_empty() {
                h3 { (t!(language, "solver-printed")) }
                (mistake::printed(answer.output.iter().take(LINES_SHOWN), language))
            }
        }
    }
}
