//! The marks of maze solvers as one file, with each failure drawn.

use std::collections::BTreeSet;

use maud::{Markup, html};
use podhradi_maze::marking::Mistake;
use podhradi_maze::{Cell, Direction};
use podhradi_model::Language;

use super::marks::{MarkedAnswer, NamedCase, SolverMarks, Wrong};
use super::picture::{at_step, ground};
use super::sheet::path_cost;
use crate::language::LanguageExt;
use crate::standalone;

/// A longer walk is drawn only so far.
const STEPS_DRAWN: usize = 10_000;

/// `seed` is that of the cases, unless they came from a folder.
pub fn document(
    cases: &[NamedCase],
    all: &[SolverMarks],
    seed: Option<u64>,
    language: Language,
) -> String {
    let title = t!(language, "maze-marks-title");
    let failed: BTreeSet<_> = all
        .iter()
        .flat_map(SolverMarks::failures)
        .map(|failure| failure.0)
        .collect();
    let content = html! {
        svg.symbols aria-hidden="true" {
            defs { @for index in failed { (ground(cases[index].case.maze(), &ground_id(index))) } }
        }
        main.marks {
            header {
                h1 { (title) }
                @if let Some(seed) = seed { p.aside { (t!(language, "maze-marks-seed", seed = seed.to_string())) } }
            }
            div.card.summary tabindex="0" role="group" aria-label=(title) { (summary(cases, all, language)) }
            @for (rank, marks) in all.iter().enumerate().filter(|(_, marks)| marks.passed() < cases.len()) {
                section.stack id={ "solver-" (rank) } {
                    h2 { bdi { (marks.name) } " · " (marks.passed()) " / " (cases.len()) }
                    @for (index, attempt, wrong) in marks.failures() { (failure(index, &cases[index], attempt, wrong, language)) }
                }
            }
        }
    };
    standalone::document(language, &title, &["maze/report"], &["maze"], content)
}

fn ground_id(index: usize) -> String {
    format!("case-{index}")
}

fn summary(cases: &[NamedCase], all: &[SolverMarks], language: Language) -> Markup {
    let score = |(passed, count): (usize, usize)| {
        html! {
            td.full[passed == count] { meter max=(count) value=(passed) aria-hidden="true" {} (passed) " / " (count) }
        }
    };
    html! {
        table {
            thead { tr {
                th scope="col" { (t!(language, "maze-marks-solver")) }
                @for task in 1..=4 { th scope="col" { (task) ". " (t!(language, &format!("maze-marks-task-{task}"))) } }
                th scope="col" { (t!(language, "maze-marks-total")) }
            } }
            tbody {
                @for (rank, marks) in all.iter().enumerate() {
                    @let link = (marks.passed() < cases.len()).then(|| format!("#solver-{rank}"));
                    tr {
                        th scope="row" { a href=[link] { bdi { (marks.name) } } }
                        @for task in 1..=4 { (score(marks.in_task(cases, task))) }
                        (score((marks.passed(), cases.len())))
                    }
                }
            }
        }
    }
}

/// The cells of an answer, and the time at which it goes wrong. An illegal one ends there.
fn walk(start: Cell, attempt: &MarkedAnswer, wrong: &Wrong) -> (Vec<Cell>, usize) {
    let step = wrong.step().unwrap_or(0);
    let (length, time) = match wrong {
        Wrong::Mistake(Mistake::TooLong { .. } | Mistake::TooManyWalls { .. }) => {
            (usize::MAX, step)
        }
        Wrong::Mistake(Mistake::NotAMove { .. }) => (step - 1, step - 1),
        // Just before it, since off the board or under a spy she could not be seen.
        Wrong::Mistake(
            Mistake::LeavesBoard { .. } | Mistake::MeetsSpy { .. } | Mistake::SwapsWithSpy { .. },
        ) => (step, step - 1),
        _ => (step, step),
    };
    let mut cells = vec![start];
    for way in attempt
        .answer
        .chars()
        .filter_map(Direction::from_symbol)
        .take(length.min(STEPS_DRAWN))
    {
        cells.push(cells[cells.len() - 1].step(way));
    }
    let time = time.min(cells.len() - 1);
    (cells, time)
}

fn failure(
    index: usize,
    named: &NamedCase,
    attempt: &MarkedAnswer,
    wrong: &Wrong,
    language: Language,
) -> Markup {
    let (case, id) = (&named.case, ground_id(index));
    let (maze, is_mistake) = (case.maze(), matches!(wrong, Wrong::Mistake(_)));
    let (cells, time) = walk(maze.lady(), attempt, wrong);
    let best: Vec<_> = case
        .best()
        .into_iter()
        .flat_map(|best| best.cells())
        .collect();
    let texts = [
        ("maze-marks-answer", &attempt.answer),
        ("maze-marks-output", &attempt.output),
        ("maze-marks-file", &maze.to_string()),
    ];
    html! {
        article.card.failure {
            div.stack {
                h3 { (named.name) " · " (t!(language, &format!("maze-marks-task-{}", case.task()))) }
                p.form-error { (wrong.text(language)) }
                @if let Some(trap) = case.trap().filter(|_| is_mistake) {
                    p { (t!(language, "maze-marks-trap", fault = language.explain("maze-trap", &trap))) }
                }
                @for (key, text) in texts.into_iter().filter(|(_, text)| !text.is_empty()) {
                    details { summary { (t!(language, key)) } pre { (text) } }
                }
            }
            @if cells.len() > 1 {
                figure { (at_step(maze, &id, &cells, time)) figcaption { (t!(language, "maze-marks-moment", step = time)) } }
            }
            @if is_mistake {
                figure {
                    (at_step(maze, &id, &best, 0))
                    figcaption {
                        @match case.best() {
                            Some(best) => (t!(language, "maze-best", cost = path_cost(best, case.walls(), language))),
                            None => (t!(language, "maze-no-path")),
                        }
                    }
                }
            }
        }
    }
}
