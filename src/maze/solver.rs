//! A pupil's solver: an outside program, or a script in the sandbox.

use std::path::Path;
use std::time::Duration;

use indicatif::ProgressBar;
use podhradi_arena::{Script, ScriptLanguage, SolverRun};
use podhradi_model::marking::{Cases, Patience, SolverMarks, Wrong};
use podhradi_sandbox::{BotCommand, Reply, ScriptBot};

use super::{bundle, hand_ins};
use crate::failure::Failure;
use crate::{output, scripts};

pub enum MazeSolver {
    Program(BotCommand),
    Script(ScriptBot),
    /// One bad file in a folder must not cost the others their marks.
    Unrunnable(Wrong),
}

impl MazeSolver {
    /// The solvers that one argument names, with their names.
    pub fn named(text: &str) -> Result<Vec<(String, Self)>, Failure> {
        let (name, program) = scripts::split_name(text);
        let path = Path::new(program);
        if program.starts_with("exec:") {
            let command = program
                .parse()
                .map_err(|cause| Failure::new(format!("{text}: {cause}")))?;
            let name = name.unwrap_or(text).to_owned();
            return Ok(vec![(name, Self::Program(command))]);
        }
        if bundle::is_bundle(path) {
            return Self::handed_in(name, path);
        }
        if ScriptLanguage::of_path(path).is_none() {
            return Err(Failure::new(format!(
                "{text} is no .py, .js or .zip file and no folder; write a program like 'exec:java Solver.java'"
            )));
        }
        let solver = |(own_name, file): (String, std::path::PathBuf)| {
            let name = scripts::full_name(name, path, own_name);
            Ok((name, Self::Script(scripts::read_file(&file)?)))
        };
        scripts::list(path)?.into_iter().map(solver).collect()
    }

    fn handed_in(prefix: Option<&str>, path: &Path) -> Result<Vec<(String, Self)>, Failure> {
        let found = hand_ins::sort_out(bundle::read(path)?);
        for (file, reason) in &found.skipped {
            output::warning(format_args!("skipped {file}: {reason}"));
        }
        if found.solvers.is_empty() {
            return Err(Failure::in_file(path, "it holds no .py or .js file"));
        }
        let solver = |(name, script): (String, Result<Script, Wrong>)| {
            let solver = match script {
                // A machine without Python is the teacher's to mend, and no pupil's fault.
                Ok(script) => Self::Script(ScriptBot::new(script).map_err(Failure::new)?),
                Err(why) => Self::Unrunnable(why),
            };
            let prefix = prefix.map_or(String::new(), |prefix| format!("{prefix}/"));
            Ok((prefix + &name, solver))
        };
        found.solvers.into_iter().map(solver).collect()
    }

    /// Fails only where the fault is not the solver's.
    pub fn mark(
        &self,
        cases: &Cases,
        patience: Patience,
        bar: &ProgressBar,
    ) -> Result<SolverMarks, Failure> {
        let mark = |solve: &dyn Fn(&str, bool, Duration) -> SolverRun| {
            let mut marks = SolverMarks::new(cases.clone());
            // Nothing here draws a search, and a class's would fill the memory.
            let solve = |text: &str, through_walls, time| SolverRun {
                visits: Vec::new(),
                ..solve(text, through_walls, time)
            };
            while !marks.is_complete() {
                marks.mark_next(patience, solve).map_err(Failure::new)?;
                bar.inc(1);
            }
            Ok(marks)
        };
        match self {
            Self::Program(command) => {
                mark(&|text, through, time| run(command, text, through, time))
            }
            Self::Script(script) => mark(&|text, through, time| script.solve(text, through, time)),
            Self::Unrunnable(why) => {
                bar.inc(cases.len() as u64);
                Ok(SolverMarks::unrun(cases.clone(), why.clone()))
            }
        }
    }
}

/// A program gets the contest's own line ends.
fn run(command: &BotCommand, text: &str, through_walls: bool, time: Duration) -> SolverRun {
    let flag = through_walls.then_some("--through-walls");
    match command.run_once(flag.as_slice(), &text.replace('\n', "\r\n"), time) {
        Ok(Reply { value, output }) => SolverRun {
            result: Ok(value),
            output,
            visits: Vec::new(),
        },
        Err(fault) => fault.into(),
    }
}
