//! Windows: a process cannot confine itself, so we start it in an AppContainer and a job object.

mod container;
#[expect(unsafe_code)]
mod job;

use std::ffi::{OsStr, OsString};
use std::io;
use std::process::Command;
use std::sync::LazyLock;

pub(crate) use self::container::own_folder;
use super::memory_limit;
use crate::child::{Child, Pipes};
use crate::python::{self, Interpreter};

/// With this variable our process ends at once, to show that it can start.
const TRIAL: &str = "PODHRADI_TRIAL";

/// Lets the container read this Python from now on. It takes some seconds.
pub(crate) fn admit(python: &Interpreter) {
    for path in python.binaries.iter().chain(&python.library) {
        container::grant(path, false);
    }
    for module in python.modules() {
        container::grant(&module, true);
    }
}

pub(crate) fn spawn_python(python: &Interpreter, source: &str) -> io::Result<(Child, Pipes)> {
    let mut command = Command::new(&python.executable);
    command.args(python::ARGUMENTS).envs(python.environment());
    spawn(command.env(python::SOURCE, source), memory_limit(true))
}

pub(crate) fn spawn_javascript() -> io::Result<(Child, Pipes)> {
    static STARTS_CONFINED: LazyLock<bool> = LazyLock::new(|| starts_confined().unwrap_or(false));
    match *STARTS_CONFINED {
        true => spawn(&super::launcher()?, memory_limit(false)),
        // QuickJS has no way to the system, so it runs even where confinement fails.
        false => Child::spawn(super::launcher()?),
    }
}

fn starts_confined() -> io::Result<bool> {
    let mut command = super::launcher()?;
    container::grant(command.get_program().as_ref(), false);
    let (child, _pipes) = spawn(command.env(TRIAL, "1"), memory_limit(false))?;
    Ok(child.await_exit().is_none_or(|status| status.success()))
}

pub(super) fn serve() -> io::Result<()> {
    match std::env::var_os(TRIAL) {
        Some(_) => Ok(()),
        None => super::serve_javascript(|| ()),
    }
}

/// The process gets only the variables that `command` names. It runs nothing but our own code
/// until we write to it, and by then it is in its job.
fn spawn(command: &Command, memory: u64) -> io::Result<(Child, Pipes)> {
    let owned = |(name, value): (&OsStr, Option<&OsStr>)| Some((name.into(), value?.into()));
    let environment: Vec<(OsString, OsString)> = command.get_envs().filter_map(owned).collect();
    let program = command.get_program().to_owned();
    let arguments: Vec<_> = command.get_args().map(OsStr::to_owned).collect();
    Child::start(move || {
        let launched = container::launch(&program, &arguments, environment)?;
        let job = job::Job::around(launched.pid, memory)?;
        let [Some(stdin), Some(stdout), Some(stderr)] =
            [launched.stdin, launched.stdout, launched.stderr]
        else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };
        Ok((
            Box::new(job),
            (Box::new(stdin), Box::new(stdout), Box::new(stderr)),
        ))
    })
}
