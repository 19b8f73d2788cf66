//! The inside of the sandbox: a child process that runs one script in a built-in interpreter.
//!
//! The interpreters are built without their ways to the system, and `confinement` takes from the
//! process what the system lets it give up. `podhradi_arena::Sandbox` is the outside.
//!
//! This crate serves the program alone and may change in any release.

mod call;
mod confinement;
mod javascript;
#[cfg(feature = "python")]
mod python;
mod watchdog;

use std::ffi::OsString;
use std::io::{self, BufRead};
use std::thread;

use podhradi_arena::protocol::{self, Launcher, Opening, Request};
use podhradi_arena::{FaultReason, ScriptLanguage};
use serde_json::Value;

/// Room for the interpreters' own limits on recursion to be reached first.
const STACK_BYTES: usize = 256 << 20;
/// What a script's errors call its file.
const FILE_NAME: &str = "bot";

/// Says which command calls [`serve`]. The first call decides, for the whole process.
pub fn install(program: impl Into<OsString>, arguments: impl IntoIterator<Item: Into<OsString>>) {
    protocol::install(Launcher {
        program: program.into(),
        arguments: arguments.into_iter().map(Into::into).collect(),
        has_python: cfg!(feature = "python"),
    });
}

/// Reads a script and then requests from standard input, and answers each, until the input ends.
pub fn serve() -> io::Result<()> {
    let interpreter = thread::Builder::new().stack_size(STACK_BYTES).spawn(open)?;
    (interpreter.join()).unwrap_or_else(|_| Err(io::Error::other("the interpreter failed")))
}

/// One language's part.
trait Interpreter {
    /// Runs the script from its top, with nothing left from before.
    fn load(&mut self) -> Result<(), FaultReason>;

    fn defines(&mut self, function: &str) -> bool;

    /// Calls a function with a JSON array of arguments.
    fn call(&mut self, function: &str, arguments: &str) -> Result<Value, FaultReason>;

    /// Keeps a JSON object whose fields belong in every position from now on.
    fn share(&mut self, fields: &str) -> Result<(), FaultReason>;

    /// Calls `choose` with the position and the moves in a JSON array, and finds the index of
    /// what it returns.
    fn choose(&mut self, arguments: &str) -> Result<usize, FaultReason>;
}

fn open() -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let opening: Opening = serde_json::from_str(&line)?;
    match opening.language {
        ScriptLanguage::JavaScript => javascript::serve(&opening),
        #[cfg(feature = "python")]
        ScriptLanguage::Python => python::serve(&opening),
        _ => Err(io::ErrorKind::Unsupported.into()),
    }
}

/// `interrupt` is called from another thread, once the call under way has to stop.
fn answer_requests(
    opening: &Opening,
    interpreter: &mut impl Interpreter,
    interrupt: impl Fn() + Send + 'static,
) -> io::Result<()> {
    let gauge = confinement::MemoryGauge::new()?;
    let hard_limits = gauge.hard_limits()?;
    watchdog::start(gauge, opening.time, interrupt)?;
    hard_limits.impose()?;
    for line in io::stdin().lock().lines() {
        let line = line?;
        let (request, data) = protocol::read_request(&line)?;
        call::begin(request.seed(), request.time(opening.time));
        let result = match request {
            Request::Load { .. } => interpreter
                .load()
                .map(|()| interpreter.defines("ended").into()),
            Request::Share => interpreter.share(data).map(|()| Value::Null),
            Request::Choose { .. } => interpreter.choose(data).map(Value::from),
            Request::Call { function, .. } => interpreter.call(&function, data),
        };
        call::finish(result)?;
    }
    Ok(())
}

fn no_function(name: &str) -> FaultReason {
    let name = name.to_owned();
    FaultReason::NoFunction { name }
}
