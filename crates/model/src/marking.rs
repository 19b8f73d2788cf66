//! Marking a maze solver, one maze after another. The command line and the pages both use this.

use std::sync::Arc;
use std::time::Duration;

use podhradi_arena::{Fault, FaultReason, Printed, SolverRun};
use podhradi_maze::marking::{Case, Mistake, cases};
use podhradi_maze::{Cell, Direction, Walls};
use serde_json::{Value, json};

/// The contest's tasks.
pub const TASKS: [usize; 4] = [1, 2, 3, 4];
/// Of the mazes that pupils see: in the workshop, and from `maze tasks`.
pub const PRACTICE_SEED: u64 = 0;

/// Of an answer, beyond the step at which it goes wrong.
const CHARS_KEPT: usize = 2000;
/// A longer walk is drawn only so far.
const STEPS_DRAWN: usize = 10_000;
/// Of a maze that is only there to catch a fault, and not to be large.
const SMALL_CELLS: usize = 1000;

pub struct NamedCase {
    pub name: String,
    pub case: Case,
}

/// In the order of the tasks.
pub type Cases = Arc<[NamedCase]>;

pub fn generated_cases(seed: u64) -> Cases {
    let mut counts = TASKS.map(|_| 0);
    let named = |case: Case| {
        counts[case.task() - 1] += 1;
        let name = format!("task{}-{:02}", case.task(), counts[case.task() - 1]);
        NamedCase { name, case }
    };
    cases(seed).into_iter().map(named).collect()
}

/// How long a marker waits.
#[derive(Clone, Copy)]
pub struct Patience {
    pub small_maze: Duration,
    pub large_maze: Duration,
    /// A solver that runs out of time on so many of a task's first mazes fails the rest unrun.
    pub timeouts: usize,
}

impl Patience {
    /// For marks that count.
    pub const USUAL: Self = Self::for_each_maze(Duration::from_secs(10));
    /// For a pupil who waits, and whose loop may have no end.
    pub const SHORT: Self = Self {
        small_maze: Duration::from_secs(2),
        timeouts: 1,
        ..Self::USUAL
    };

    pub const fn for_each_maze(time: Duration) -> Self {
        Self {
            small_maze: time,
            large_maze: time,
            timeouts: 3,
        }
    }
}

pub fn is_large(case: &Case) -> bool {
    case.maze().width() * case.maze().height() > SMALL_CELLS
}

#[derive(Clone, PartialEq, Eq)]
pub enum Wrong {
    Mistake(Mistake),
    Fault(Box<Fault>),
    /// Its file, for this reason.
    Unreadable(String),
    /// The pupil's folder has no solver.
    Missing,
    /// Not run, after the task's first mazes had all timed out.
    Skipped,
}

impl Wrong {
    pub fn code(&self) -> Value {
        match self {
            Self::Mistake(mistake) => json!(mistake)["code"].take(),
            Self::Fault(fault) => json!(fault.reason)["code"].take(),
            Self::Unreadable(_) => json!("unreadable"),
            Self::Missing => json!("missing"),
            Self::Skipped => json!("skipped"),
        }
    }

    pub fn mistake(&self) -> Option<&Mistake> {
        match self {
            Self::Mistake(mistake) => Some(mistake),
            _ => None,
        }
    }

    pub fn fault(&self) -> Option<&Fault> {
        match self {
            Self::Fault(fault) => Some(fault),
            _ => None,
        }
    }

    pub fn step(&self) -> Option<usize> {
        self.mistake()?.step()
    }
}

/// One solver on one case.
#[derive(Default)]
pub struct MarkedAnswer {
    pub answer: String,
    /// What it printed besides.
    pub output: Vec<Printed>,
    /// As in a [`SolverRun`].
    pub visits: Vec<[u8; 2]>,
    pub wrong: Option<Wrong>,
}

impl MarkedAnswer {
    /// Fails only where the fault is not the solver's.
    fn new(case: &Case, run: SolverRun) -> Result<Self, FaultReason> {
        let (answer, output, wrong) = match run.result {
            Ok(value) => {
                let answer = as_text(&value);
                let wrong = case.mark(&answer).err().map(Wrong::Mistake);
                (answer, run.output, wrong)
            }
            Err(fault) if matches!(fault.reason, FaultReason::CannotStart { .. }) => {
                return Err(fault.reason);
            }
            Err(fault) => (
                String::new(),
                fault.printed(),
                Some(Wrong::Fault(fault.into())),
            ),
        };
        let kept = CHARS_KEPT + wrong.as_ref().and_then(Wrong::step).unwrap_or(0);
        Ok(Self {
            answer: answer.trim().chars().take(kept).collect(),
            output,
            visits: run.visits,
            wrong,
        })
    }

    fn failed(wrong: Wrong) -> Arc<Self> {
        Arc::new(Self {
            wrong: Some(wrong),
            ..Self::default()
        })
    }

    fn timed_out(&self) -> bool {
        use FaultReason::{Endless, TimedOut};
        let fault = self.wrong.as_ref().and_then(Wrong::fault);
        fault.is_some_and(|fault| matches!(fault.reason, TimedOut { .. } | Endless { .. }))
    }

    /// Where she is at each time. An illegal answer ends with the step that breaks the rule.
    pub fn walk(&self, start: Cell) -> Vec<Cell> {
        let steps = match self.wrong.as_ref().and_then(Wrong::mistake) {
            None | Some(Mistake::TooLong { .. } | Mistake::TooManyWalls { .. }) => STEPS_DRAWN,
            Some(Mistake::NotAMove { step, .. }) => step - 1,
            Some(mistake) => mistake.step().unwrap_or(0),
        };
        let ways = self.answer.chars().filter_map(Direction::from_symbol);
        let mut cells = vec![start];
        for way in ways.take(steps.min(STEPS_DRAWN)) {
            cells.push(cells[cells.len() - 1].step(way));
        }
        cells
    }
}

/// What a solver gave, as the text that a program would print.
fn as_text(value: &Value) -> String {
    let text = match value {
        Value::Null | Value::Bool(false) => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(moves) => {
            let symbol = |one: &Value| one.as_str().map_or_else(|| one.to_string(), str::to_owned);
            moves.iter().map(symbol).collect()
        }
        other => other.to_string(),
    };
    if text.is_empty() {
        "none".to_owned()
    } else {
        text
    }
}

/// One solver on the cases, as far as it has got. It is cheap to clone.
#[derive(Clone)]
pub struct SolverMarks {
    cases: Cases,
    answers: Vec<Arc<MarkedAnswer>>,
}

impl SolverMarks {
    pub fn new(cases: Cases) -> Self {
        let answers = Vec::new();
        Self { cases, answers }
    }

    /// For a solver that cannot be run at all.
    pub fn unrun(cases: Cases, why: Wrong) -> Self {
        let answers = vec![MarkedAnswer::failed(why); cases.len()];
        Self { cases, answers }
    }

    pub fn is_complete(&self) -> bool {
        self.answers.len() == self.cases.len()
    }

    /// Marks one more maze. `solve` gets its text with `\n` between the lines, whether walls may be
    /// passed, and its time. This fails only where the fault is not the solver's.
    pub fn mark_next(
        &mut self,
        patience: Patience,
        solve: impl FnOnce(&str, bool, Duration) -> SolverRun,
    ) -> Result<(), FaultReason> {
        let Some(NamedCase { case, .. }) = self.cases.get(self.answers.len()) else {
            return Ok(());
        };
        let first = (self.cases).partition_point(|named| named.case.task() < case.task());
        let earlier = self.answers.get(first..first + patience.timeouts);
        let answer = if earlier.is_some_and(|earlier| earlier.iter().all(|one| one.timed_out())) {
            MarkedAnswer::failed(Wrong::Skipped)
        } else {
            let time = match is_large(case) {
                true => patience.large_maze,
                false => patience.small_maze,
            };
            let text = case.maze().to_string().replace('\r', "");
            let run = solve(&text, case.walls() == Walls::Passable, time);
            Arc::new(MarkedAnswer::new(case, run)?)
        };
        self.answers.push(answer);
        Ok(())
    }

    pub fn cases(&self) -> &[NamedCase] {
        &self.cases
    }

    /// To the case with this index, once it is marked.
    pub fn answer(&self, index: usize) -> Option<&MarkedAnswer> {
        self.answers.get(index).map(Arc::as_ref)
    }

    pub fn passed(&self) -> usize {
        self.answers.len() - self.failures().count()
    }

    /// How many of a task's cases it passed, and how many there are.
    pub fn in_task(&self, task: usize) -> (usize, usize) {
        let is_in_task = |named: &NamedCase| named.case.task() == task;
        let marked = self.cases.iter().zip(&self.answers);
        let passed = marked.filter(|(named, answer)| is_in_task(named) && answer.wrong.is_none());
        let all = self.cases.iter().filter(|named| is_in_task(named));
        (passed.count(), all.count())
    }

    /// With the index of each one's case.
    pub fn failures(&self) -> impl Iterator<Item = (usize, &NamedCase, &MarkedAnswer, &Wrong)> {
        let marked = self.cases.iter().zip(&self.answers).enumerate();
        marked.filter_map(|(index, (named, answer))| {
            Some((index, named, answer.as_ref(), answer.wrong.as_ref()?))
        })
    }

    pub fn first_fault(&self) -> Option<&Fault> {
        self.failures().find_map(|(.., wrong)| wrong.fault())
    }

    /// Whether it answered any maze, rightly or not.
    pub fn has_answered(&self) -> bool {
        self.answers.iter().any(|one| !one.answer.is_empty())
    }
}
