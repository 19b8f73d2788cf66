//! Starting the process of a script.

use std::ffi::OsString;
use std::io;
use std::process::Command;
use std::sync::OnceLock;
use std::thread;

use crate::child::{Child, Pipes};

/// Room for QuickJS's own limit on recursion to be reached first.
const STACK_BYTES: usize = 16 << 20;

/// The command that calls [`serve`].
pub(crate) struct Launcher {
    program: OsString,
    arguments: Vec<OsString>,
}

static LAUNCHER: OnceLock<Launcher> = OnceLock::new();

/// Says which command calls [`serve`]. The first call decides, for the whole process.
pub fn install(program: impl Into<OsString>, arguments: impl IntoIterator<Item: Into<OsString>>) {
    let _ = LAUNCHER.set(Launcher {
        program: program.into(),
        arguments: arguments.into_iter().map(Into::into).collect(),
    });
}

pub(crate) fn launcher() -> Option<&'static Launcher> {
    LAUNCHER.get()
}

pub(crate) fn spawn_javascript() -> io::Result<(Child, Pipes)> {
    let launcher = launcher().ok_or(io::ErrorKind::Unsupported)?;
    let mut command = Command::new(&launcher.program);
    command.args(&launcher.arguments).env_clear();
    Child::spawn(command)
}

/// Becomes the process of one script, until its input ends.
pub fn serve() -> io::Result<()> {
    let builder = thread::Builder::new().stack_size(STACK_BYTES);
    let interpreter = builder.spawn(crate::javascript::serve)?;
    (interpreter.join()).unwrap_or_else(|_| Err(io::Error::other("the interpreter failed")))
}
