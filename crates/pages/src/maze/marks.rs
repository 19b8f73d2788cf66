//! How solvers did on the marker's cases, and the words for what went wrong.

use podhradi_arena::FaultReason;
use podhradi_maze::marking::{Case, Mistake};
use podhradi_model::Language;
use serde_json::{Value, json};

use crate::language::LanguageExt;
use crate::tournament::fault_text;

/// Of an answer, beyond the step at which it goes wrong.
const CHARS_KEPT: usize = 2000;

pub struct NamedCase {
    pub name: String,
    pub case: Case,
}

#[derive(PartialEq, Eq)]
pub enum Wrong {
    Mistake(Mistake),
    Fault(FaultReason),
    /// Its file, for this reason.
    Unreadable(String),
    /// Not run, after the task's first mazes had all timed out.
    Skipped,
}

impl Wrong {
    pub fn code(&self) -> Value {
        match self {
            Self::Mistake(mistake) => json!(mistake)["code"].take(),
            Self::Fault(reason) => json!(reason)["code"].take(),
            Self::Unreadable(_) => json!("unreadable"),
            Self::Skipped => json!("skipped"),
        }
    }

    pub fn step(&self) -> Option<usize> {
        match self {
            Self::Mistake(mistake) => mistake.step(),
            _ => None,
        }
    }

    pub fn text(&self, language: Language) -> String {
        let text = match self {
            Self::Mistake(mistake) => language.explain("maze-mistake", mistake),
            Self::Fault(reason) => fault_text(language, reason),
            Self::Unreadable(cause) => cause.clone(),
            Self::Skipped => t!(language, "maze-marks-skipped"),
        };
        text.replace(char::is_control, " ")
    }
}

/// One solver on one case.
pub struct MarkedAnswer {
    pub answer: String,
    /// What it printed besides.
    pub output: String,
    pub wrong: Option<Wrong>,
}

impl MarkedAnswer {
    pub fn new(answer: &str, output: String, wrong: Option<Wrong>) -> Self {
        let kept = CHARS_KEPT + wrong.as_ref().and_then(Wrong::step).unwrap_or(0);
        let answer = answer.trim().chars().take(kept).collect();
        Self {
            answer,
            output,
            wrong,
        }
    }

    pub fn failed(wrong: Wrong) -> Self {
        Self::new("", String::new(), Some(wrong))
    }

    pub fn timed_out(&self) -> bool {
        matches!(
            self.wrong,
            Some(Wrong::Fault(
                FaultReason::TimedOut { .. } | FaultReason::Endless { .. }
            ))
        )
    }
}

/// One solver on every case, in their order.
pub struct SolverMarks {
    pub name: String,
    pub attempts: Vec<MarkedAnswer>,
}

impl SolverMarks {
    pub fn passed(&self) -> usize {
        self.attempts.len() - self.failures().count()
    }

    /// How many of a task's cases it passed, and how many there are.
    pub fn in_task(&self, cases: &[NamedCase], task: usize) -> (usize, usize) {
        let is_in_task = |index: usize| cases[index].case.task() == task;
        let all = (0..cases.len()).filter(|&index| is_in_task(index)).count();
        (
            all - self
                .failures()
                .filter(|failure| is_in_task(failure.0))
                .count(),
            all,
        )
    }

    /// With the index of each one's case.
    pub fn failures(&self) -> impl Iterator<Item = (usize, &MarkedAnswer, &Wrong)> {
        let attempts = self.attempts.iter().enumerate();
        attempts.filter_map(|(index, attempt)| Some((index, attempt, attempt.wrong.as_ref()?)))
    }
}
