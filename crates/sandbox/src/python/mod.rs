//! Python bots run in the machine's own CPython, once it has been found and seen to be confined.

mod errand;
mod interpreter;
mod search;
mod self_check;

use std::io;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use podhradi_arena::ScriptError;

pub(crate) use self::interpreter::{ARGUMENTS, FOR_LOADING, Interpreter, SOURCE};
pub use self::search::prefer_python;
use crate::child::{Child, Pipes};
use crate::confinement;

/// The child's side of the protocol.
pub(crate) const RUNNER: &str = include_str!("runner.py");
/// How long a refusal stands. A busy moment passes, and Python may be installed meanwhile.
const RETRY_AFTER: Duration = Duration::from_secs(60);

type InterpreterResult = Result<Arc<Interpreter>, ScriptError>;

fn checked() -> InterpreterResult {
    static LAST: Mutex<Option<(InterpreterResult, Instant)>> = Mutex::new(None);
    let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
    last.take_if(|(verdict, given)| verdict.is_err() && given.elapsed() > RETRY_AFTER);
    let (verdict, _) = last.get_or_insert_with(|| (find_and_check(), Instant::now()));
    verdict.clone()
}

fn find_and_check() -> InterpreterResult {
    let python = search::find()?;
    let check = self_check::run(&python);
    // The first time, a Python outside Program Files cannot even start there.
    #[cfg(windows)]
    let check = check.or_else(|_| {
        confinement::admit(&python);
        self_check::run(&python)
    });
    check.map(|()| Arc::new(python))
}

pub(crate) fn check() -> Result<(), ScriptError> {
    checked().map(drop)
}

/// Runs `source` in the confined Python.
pub(crate) fn spawn(source: &str) -> io::Result<(Child, Pipes)> {
    confinement::spawn_python(&*checked().map_err(io::Error::other)?, source)
}
