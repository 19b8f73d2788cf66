//! `podhradi maze mark`.

use std::path::PathBuf;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish};
use podhradi_model::Language;
use podhradi_pages::maze::marks::{MarkedAnswer, NamedCase, SolverMarks, Wrong};
use podhradi_pages::maze::report;
use serde_json::{Value, json};

use super::cases;
use super::solver::MazeSolver;
use crate::failure::{Failure, Outcome};
use crate::output;
use crate::tournament::check_destination;

/// A solver that runs out of time on so many of a task's first mazes is spared the rest of them.
const PATIENCE: usize = 3;

/// Mark maze solvers on the contest's four tasks
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  podhradi maze mark ada.py bo.js
  podhradi maze mark handed-in --report marks.html
  podhradi maze mark \"Cyril=exec:java Solver.java\" --mazes exam --json

A program reads a maze on standard input, gets --through-walls where that is allowed, and prints
its moves, such as >>v>, or none. A .py or .js file defines solve(text, through_walls), which
returns the moves or nothing.")]
pub struct Arguments {
    /// A .py or .js file, a folder of them, or 'exec:COMMAND'. NAME= before one names it
    #[arg(required = true, value_name = "PROGRAM")]
    programs: Vec<String>,
    /// The same seed gives the same mazes
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Mark on the mazes in this folder instead
    #[arg(long, value_name = "DIR")]
    mazes: Option<PathBuf>,
    /// The time for one maze, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(1..=3_600_000))]
    time: u64,
    /// Write the marks as one HTML page, with a picture of each failure
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// The language of the report
    #[arg(long, default_value = "en", value_parser = ["en", "cs"], requires = "report")]
    language: String,
    /// Print one JSON object for each solver
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(self) -> Result<Outcome, Failure> {
        // `-` is standard output here.
        if let Some(file) = self.report.as_ref().filter(|file| file.as_os_str() != "-") {
            check_destination(file)?;
        }
        let solvers = self.programs.iter().map(|text| MazeSolver::named(text));
        let solvers: Vec<_> = solvers
            .collect::<Result<Vec<_>, _>>()?
            .into_iter()
            .flatten()
            .collect();
        let cases = match &self.mazes {
            Some(folder) => cases::in_folder(folder)?,
            None => Some(cases::generated(self.seed)),
        };
        let Some(cases) = cases else {
            return Ok(Outcome::BadInput);
        };
        // Solvers run in process groups of their own, which Ctrl-C does not reach.
        ctrlc::set_handler(|| {
            podhradi_sandbox::end_bots_for_exit();
            std::process::exit(130);
        })
        .map_err(Failure::new)?;
        let bar = ProgressBar::new((solvers.len() * cases.len()) as u64)
            .with_finish(ProgressFinish::AndClear);
        let mut all = Vec::new();
        for (name, solver) in solvers {
            let marks = SolverMarks {
                name,
                attempts: self.attempts(&solver, &cases, &bar)?,
            };
            bar.suspend(|| match self.json {
                true => output::json(&as_json(&marks, &cases)),
                false => print(&marks, &cases),
            })?;
            all.push(marks);
        }
        if let Some(file) = &self.report {
            let language = Language::preferred(&self.language).unwrap_or_default();
            let seed = self.mazes.is_none().then_some(self.seed);
            output::write_file(
                file,
                report::document(&cases, &all, seed, language).as_bytes(),
            )?;
        }
        Ok(Outcome::Done)
    }

    fn attempts(
        &self,
        solver: &MazeSolver,
        cases: &[NamedCase],
        bar: &ProgressBar,
    ) -> Result<Vec<MarkedAnswer>, Failure> {
        let mut attempts = Vec::new();
        for task in cases.chunk_by(|one, next| one.case.task() == next.case.task()) {
            let first = attempts.len();
            for NamedCase { case, .. } in task {
                let earlier = attempts.get(first..first + PATIENCE);
                let is_hopeless = earlier.is_some_and(|earlier: &[MarkedAnswer]| {
                    earlier.iter().all(MarkedAnswer::timed_out)
                });
                attempts.push(match is_hopeless {
                    true => MarkedAnswer::failed(Wrong::Skipped),
                    false => solver.attempt(case, Duration::from_millis(self.time))?,
                });
                bar.inc(1);
            }
        }
        Ok(attempts)
    }
}

fn as_json(marks: &SolverMarks, cases: &[NamedCase]) -> Value {
    let tasks = (1..=4).map(|task| {
        let (passed, cases) = marks.in_task(cases, task);
        json!({ "task": task, "passed": passed, "cases": cases })
    });
    let failures = marks.failures().map(|(index, attempt, wrong)| {
        let NamedCase { name, case } = &cases[index];
        json!({
            "task": case.task(), "case": name, "code": wrong.code(), "step": wrong.step(),
            "message": wrong.text(Language::English), "trap": json!(case.trap())["code"],
            "maze": case.maze().to_string(), "answer": attempt.answer, "output": attempt.output,
        })
    });
    json!({
        "name": marks.name, "passed": marks.passed(), "cases": cases.len(),
        "tasks": tasks.collect::<Vec<_>>(), "failures": failures.collect::<Vec<_>>(),
    })
}

fn print(marks: &SolverMarks, cases: &[NamedCase]) -> Result<(), Failure> {
    let tasks = [1, 2, 3, 4].map(|task| {
        let (passed, cases) = marks.in_task(cases, task);
        format!("task {task}: {passed}/{cases}")
    });
    let (name, passed, all) = (&marks.name, marks.passed(), cases.len());
    output::line(format_args!(
        "{name}: {passed} of {all} ({})",
        tasks.join(", ")
    ))?;
    let failures: Vec<_> = marks.failures().collect();
    // A syntax error, say, fails every maze alike.
    for alike in
        failures.chunk_by(|one, next| one.2 == next.2 && !matches!(one.2, Wrong::Mistake(_)))
    {
        let (index, _, wrong) = alike[0];
        let NamedCase { name, case } = &cases[index];
        let more = match alike.len() {
            1 => String::new(),
            count => format!(" and {} more", count - 1),
        };
        let text = wrong.text(Language::English);
        output::line(format_args!("  {name}{more}, task {}: {text}", case.task()))?;
    }
    Ok(())
}
