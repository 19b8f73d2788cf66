//! One maze on two boards: the solver's path or search, beside a best path.

use maud::{Markup, html};
use podhradi_arena::Printed;
use podhradi_maze::Cell;
use podhradi_maze::marking::Mistake;
use podhradi_model::Language;
use podhradi_model::marking::{SolverMarks, Wrong};
use podhradi_model::maze::{MazeDraft, OpenedMaze, Origin};
use serde::Serialize;
use serde_json::json;
use ts_rs::TS;

use crate::art::icon;
use crate::maze::marks::{WrongExt, best_cost, task_title};
use crate::maze::measures::MEASURES;
use crate::maze::page::words;
use crate::maze::panels::{icon_button, transport};
use crate::maze::sheet::{Counter, MazeView, cost};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SolverCase")]
pub struct CaseView {
    sheet: MazeView,
    file: String,
    title: String,
    verdict: String,
    hint: Option<String>,
    passed: bool,
    /// Where the answer has her at each time.
    walk: Vec<Cell>,
    wrong_step: Option<usize>,
    /// A spy catches her on the walk's last step.
    caught: bool,
    own_caption: String,
    best_caption: String,
    /// Each cell that it visited, in order, as an index into the sheet's walls.
    visits: Vec<usize>,
    path_counter: Counter,
    visit_counter: Counter,
    output: String,
}

impl CaseView {
    /// Nothing while that case is not marked.
    pub fn new(marks: &SolverMarks, index: usize, language: Language) -> Option<Self> {
        let (answer, named) = (marks.answer(index)?, marks.cases().get(index)?);
        let (case, maze, wrong) = (&named.case, named.case.maze(), answer.wrong.as_ref());
        let walk = answer.walk(maze.lady());
        let steps = walk.len() - 1;
        let walls = walk[1..].iter().filter(|&&cell| maze.is_wall(cell)).count();
        let visits = (answer.visits.iter().map(|cell| cell.map(usize::from)))
            .filter(|&[x, y]| x < maze.width() && y < maze.height());
        let visits: Vec<_> = visits.map(|[x, y]| y * maze.width() + x).collect();
        let opened = OpenedMaze {
            maze: maze.clone(),
            draft: MazeDraft {
                name: named.name.clone(),
                ..MazeDraft::default()
            },
            origin: Origin::Draft,
        };
        let is_caught = matches!(
            wrong.and_then(Wrong::mistake),
            Some(Mistake::MeetsSpy { .. } | Mistake::SwapsWithSpy { .. })
        );
        let longer = steps.max(case.best().map_or(0, |best| best.steps()));
        Some(Self {
            sheet: MazeView::new(&opened, case.walls(), case.best().cloned(), language),
            file: maze.to_string(),
            title: case_title(marks, index, language),
            verdict: match wrong {
                None if steps == 0 => t!(language, "solver-right-none"),
                None => t!(language, "solver-right"),
                Some(fault @ Wrong::Fault(_)) => {
                    t!(language, "solver-bot-did", fault = fault.text(language))
                }
                Some(wrong) => wrong.text(language),
            },
            hint: wrong.and_then(|wrong| wrong.hint(case, language)),
            passed: wrong.is_none(),
            wrong_step: wrong.and_then(Wrong::step).map(|step| step.min(steps)),
            caught: is_caught,
            own_caption: match steps {
                0 => t!(language, "solver-no-own-path"),
                _ if walk[steps] != maze.television() || is_caught => {
                    t!(language, "solver-own-part")
                }
                _ => t!(
                    language,
                    "solver-own-path",
                    cost = cost(steps, walls, case.walls(), language)
                ),
            },
            best_caption: best_cost(case, language),
            path_counter: Counter::new("maze-step", longer, language),
            visit_counter: Counter::new("solver-visit", visits.len(), language),
            output: Printed::join(&answer.output),
            walk,
            visits,
        })
    }
}

pub fn case_title(marks: &SolverMarks, index: usize, language: Language) -> String {
    let task = marks.cases()[index].case.task();
    let earlier = marks.cases()[..index].iter();
    let number = 1 + earlier.filter(|named| named.case.task() == task).count();
    let task = task_title(task, language);
    t!(language, "solver-case", task = task, number = number)
}

/// `inspector.js` fills it.
pub fn dialog(language: Language) -> Markup {
    let board = |name: &str| {
        html! {
            figure {
                figcaption id={ (name) "-caption" } {}
                div.board id={ (name) "-board" } role="img" aria-labelledby={ (name) "-caption" } { canvas {} canvas {} }
            }
        }
    };
    html! {
        dialog #maze .inspector aria-labelledby="case-title" data-words=(words(language)) data-measures=(json!(MEASURES))
            data-search=(t!(language, "solver-own-search")) {
            div.dialog-head {
                h2 #case-title {}
                button.quiet type="button" data-closes aria-label=(t!(language, "shell-close")) { (icon("close")) }
            }
            p #case-verdict { b #case-text {} " " span #case-hint {} }
            div.boards { (board("own")) (board("best")) }
            div.case-notes.aside {
                p #pointed {}
                p #no-visits { (t!(language, "solver-no-visits")) }
            }
            div.case-controls {
                fieldset.segments #view aria-label=(t!(language, "solver-view")) {
                    @for view in ["path", "search"] {
                        label { input type="radio" name="view" value=(view); span { (t!(language, &format!("solver-view-{view}"))) } }
                    }
                }
                (transport(language))
                div.row.case-tools {
                    (icon_button(language, "zoom-out", "minus"))
                    (icon_button(language, "zoom-in", "plus"))
                    button type="button" data-does="save" aria-label=(t!(language, "maze-marks-file")) title=(t!(language, "maze-marks-file")) { (icon("save")) }
                }
            }
            details.printed #case-printed { summary { (t!(language, "solver-printed")) } pre.code #case-output tabindex="0" {} }
        }
    }
}
