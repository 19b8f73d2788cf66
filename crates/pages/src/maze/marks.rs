//! The words and the picture for a solver's wrong answer.

use maud::Markup;
use podhradi_maze::Maze;
use podhradi_maze::marking::{Case, Mistake};
use podhradi_model::Language;
use podhradi_model::marking::{MarkedAnswer, Wrong};

use super::picture::at_step;
use super::sheet::path_cost;
use crate::language::LanguageExt;
use crate::tournament::fault_text;

pub trait WrongExt {
    fn text(&self, language: Language) -> String;
    /// What the maze was made to catch, where the solver may have that fault.
    fn hint(&self, case: &Case, language: Language) -> Option<String>;
}

impl WrongExt for Wrong {
    fn text(&self, language: Language) -> String {
        let text = match self {
            Self::Mistake(mistake) => language.explain("maze-mistake", mistake),
            Self::Fault(fault) => fault_text(language, &fault.reason),
            Self::Unreadable(cause) => cause.clone(),
            Self::Missing => t!(language, "maze-marks-missing"),
            Self::Skipped => t!(language, "maze-marks-skipped"),
        };
        text.replace(char::is_control, " ")
    }

    fn hint(&self, case: &Case, language: Language) -> Option<String> {
        use Mistake::{Empty, EndsElsewhere, HitsWall};
        // No trap leads to these, so its name would only mislead.
        if matches!(
            self.mistake()?,
            Empty | EndsElsewhere { .. } | HitsWall { .. }
        ) {
            return None;
        }
        let fault = language.explain("maze-trap", &case.trap()?);
        Some(t!(language, "maze-marks-trap", fault = fault))
    }
}

pub fn task_title(task: usize, language: Language) -> String {
    t!(language, &format!("maze-marks-task-{task}"))
}

pub(crate) fn best_cost(case: &Case, language: Language) -> String {
    match case.best() {
        Some(best) => t!(
            language,
            "maze-best",
            cost = path_cost(best, case.walls(), language)
        ),
        None => t!(language, "maze-no-path"),
    }
}

/// The answer over the ground called `id`, where it goes wrong, and that time.
pub(crate) fn at_mistake(maze: &Maze, id: &str, answer: &MarkedAnswer) -> (Markup, usize) {
    use Mistake::{LeavesBoard, MeetsSpy, SwapsWithSpy};
    let time = match answer.wrong.as_ref().and_then(Wrong::mistake) {
        // Just before it, since off the board or under a spy she could not be seen.
        Some(LeavesBoard { step } | MeetsSpy { step, .. } | SwapsWithSpy { step, .. }) => step - 1,
        other => other.and_then(Mistake::step).unwrap_or(0),
    };
    let cells = answer.walk(maze.lady());
    let time = time.min(cells.len() - 1);
    (at_step(maze, id, &cells, time), time)
}
