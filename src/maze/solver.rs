//! A pupil's solver: an outside program, or a script in the sandbox.

use std::path::Path;
use std::time::Duration;

use podhradi_arena::{Fault, FaultReason, Printed, ScriptLanguage};
use podhradi_maze::Walls;
use podhradi_maze::marking::Case;
use podhradi_pages::maze::marks::{MarkedAnswer, Wrong};
use podhradi_sandbox::{BotCommand, Reply, ScriptBot};
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::scripts;

pub enum MazeSolver {
    Program(BotCommand),
    Script(ScriptBot),
    /// One bad file in a folder must not cost the others their marks.
    Unreadable(String),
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
            return Ok(vec![(
                name.unwrap_or(text).to_owned(),
                Self::Program(command),
            )]);
        }
        if !path.is_dir() && ScriptLanguage::of_path(path).is_none() {
            return Err(Failure::new(format!(
                "{text} is no .py or .js file and no folder; write a program like 'exec:java Solver.java'"
            )));
        }
        let solver = |(own_name, file): (String, std::path::PathBuf)| {
            let solver = match scripts::read_file(&file) {
                Ok(script) => Self::Script(script),
                Err(Failure::Message(cause)) if path.is_dir() && is_runnable(&file) => {
                    Self::Unreadable(cause)
                }
                Err(failure) => return Err(failure),
            };
            Ok((scripts::full_name(name, path, own_name), solver))
        };
        scripts::list(path)?.into_iter().map(solver).collect()
    }

    /// Fails only where the fault is not the solver's.
    pub fn attempt(&self, case: &Case, time: Duration) -> Result<MarkedAnswer, Failure> {
        let (text, through_walls) = (case.maze().to_string(), case.walls() == Walls::Passable);
        let reply = match self {
            Self::Unreadable(cause) => {
                return Ok(MarkedAnswer::failed(Wrong::Unreadable(cause.clone())));
            }
            Self::Program(command) => {
                let flags: &[&str] = if through_walls {
                    &["--through-walls"]
                } else {
                    &[]
                };
                command.run_once(flags, &text, time)
            }
            // A sandbox for each maze, so that no global outlives it, as in a program.
            Self::Script(script) => {
                // The lines end as they do in a file that Python has read.
                let arguments = [json!(text.replace('\r', "")), json!(through_walls)];
                script.call("solve", &arguments, 0, time)
            }
        };
        match reply {
            Ok(Reply { value, output, .. }) => {
                let answer = answer(&value);
                let wrong = case.mark(&answer).err().map(Wrong::Mistake);
                Ok(MarkedAnswer::new(&answer, Printed::join(&output), wrong))
            }
            Err(Fault {
                reason: reason @ FaultReason::CannotStart { .. },
                ..
            }) => Err(Failure::new(reason)),
            Err(Fault { reason, stderr, .. }) => {
                Ok(MarkedAnswer::new("", stderr, Some(Wrong::Fault(reason))))
            }
        }
    }
}

/// A machine without Python is the teacher's to mend, and no pupil's fault.
fn is_runnable(file: &Path) -> bool {
    ScriptLanguage::of_path(file).is_some_and(|language| podhradi_sandbox::check(language).is_ok())
}

/// What a solver gave, as the text that a program would print.
fn answer(value: &Value) -> String {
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
