//! Starting a bot's process so that the operating system keeps it from all but its interpreter.

#[cfg(unix)]
#[path = "unix/mod.rs"]
mod system;
#[cfg(windows)]
#[path = "windows/mod.rs"]
mod system;

use std::ffi::OsString;
use std::process::Command;
use std::sync::OnceLock;
use std::{env, io, thread};

use podhradi_arena::{Script, ScriptError, ScriptLanguage};

#[cfg(windows)]
pub(crate) use self::system::{admit, own_folder};
pub(crate) use self::system::{spawn_javascript, spawn_python};
use crate::python::FOR_LOADING;

/// What Python may take beyond what it starts with: the bot's share, and room for the runner.
const PYTHON_BYTES: u64 = Script::MEMORY_BYTES as u64 + (4 << 20);
/// QuickJS holds itself to the bot's share, and can name a line. This stands behind it.
const JAVASCRIPT_BYTES: u64 = 3 * Script::MEMORY_BYTES as u64;
/// About what an interpreter starts with.
const OWN_BYTES: u64 = 16 << 20;
/// Room for QuickJS's own limit on recursion to be reached first.
const STACK_BYTES: usize = 16 << 20;

static LAUNCHER: OnceLock<(OsString, Vec<OsString>)> = OnceLock::new();

/// Says which command calls [`serve`]. The first call decides, for the whole process.
pub fn install(program: impl Into<OsString>, arguments: impl IntoIterator<Item: Into<OsString>>) {
    let arguments = arguments.into_iter().map(Into::into);
    LAUNCHER.get_or_init(|| (program.into(), arguments.collect()));
}

fn is_installed() -> bool {
    LAUNCHER.get().is_some()
}

/// All that a process may take, on a system that does not tell what an interpreter starts with.
pub(crate) fn memory_limit(is_python: bool) -> u64 {
    OWN_BYTES
        + if is_python {
            PYTHON_BYTES
        } else {
            JAVASCRIPT_BYTES
        }
}

/// Becomes the process of one script, until its input ends.
pub fn serve() -> io::Result<()> {
    system::serve()
}

/// The command that calls [`serve`], with nothing of our environment that it can do without.
fn launcher() -> io::Result<Command> {
    let (program, arguments) = LAUNCHER.get().ok_or(io::ErrorKind::Unsupported)?;
    let inherited = FOR_LOADING.map(|name| Some((name, env::var_os(name)?)));
    let mut command = Command::new(program);
    command.args(arguments).env_clear();
    command.envs(inherited.into_iter().flatten());
    Ok(command)
}

/// `confine` runs on the interpreter's thread, since none can be started after it.
fn serve_javascript(confine: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let interpreter = thread::Builder::new().stack_size(STACK_BYTES).spawn(|| {
        confine();
        crate::javascript::serve()
    })?;
    (interpreter.join()).unwrap_or_else(|_| Err(io::Error::other("the interpreter failed")))
}

/// Whether scripts in `language` can run here. The first call for Python takes a moment.
pub fn check(language: ScriptLanguage) -> Result<(), ScriptError> {
    match language {
        _ if !is_installed() => Err(ScriptError::NoSandbox),
        ScriptLanguage::JavaScript => Ok(()),
        ScriptLanguage::Python => crate::python::check(),
    }
}
