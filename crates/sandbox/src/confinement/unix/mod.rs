//! On Unix a process of our own confines itself, and then serves JavaScript or becomes Python.

#[cfg(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
))]
mod linux;
#[cfg(target_os = "macos")]
#[expect(unsafe_code)]
mod macos;

use std::os::unix::process::CommandExt;
use std::process::Command;
use std::{env, io};

use rlimit::Resource;
use serde::{Deserialize, Serialize};

use crate::child::{Child, Pipes};
use crate::python::{self, Interpreter};

/// The variable that brings the [`Launch`].
const LAUNCH: &str = "PODHRADI_LAUNCH";
/// Enough for imports within imports.
const OPEN_FILES: u64 = 64;

#[derive(Serialize, Deserialize)]
struct Launch {
    parent: u32,
    /// None for JavaScript.
    python: Option<Interpreter>,
}

pub(crate) fn spawn_python(python: &Interpreter, source: &str) -> io::Result<(Child, Pipes)> {
    let mut command = command(Some(python.clone()))?;
    command.env(python::SOURCE, source);
    Child::spawn(command)
}

pub(crate) fn spawn_javascript() -> io::Result<(Child, Pipes)> {
    Child::spawn(command(None)?)
}

fn command(python: Option<Interpreter>) -> io::Result<Command> {
    let parent = std::process::id();
    let mut command = super::launcher()?;
    command.env(LAUNCH, serde_json::to_string(&Launch { parent, python })?);
    Ok(command)
}

pub(super) fn serve() -> io::Result<()> {
    let launch = env::var(LAUNCH).map_err(|_| io::Error::other("only Podhradí runs this"))?;
    let launch: Launch = serde_json::from_str(&launch)?;
    close_inherited_files();
    env::set_current_dir("/")?;
    let Some(python) = &launch.python else {
        // QuickJS has no way to the system, so it runs even where confinement fails.
        return super::serve_javascript(move || drop(confine(&launch)));
    };
    confine(&launch)?;
    let mut command = Command::new(&python.executable);
    command.args(python::ARGUMENTS).env_clear();
    Err(command.envs(python.environment()).exec())
}

fn confine(launch: &Launch) -> io::Result<()> {
    cfg_select! {
        all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")) => {
            linux::confine(launch)
        }
        target_os = "macos" => macos::confine(launch),
        _ => give_up_resources().and(Err(io::Error::other("this system is not supported"))),
    }
}

#[expect(unsafe_code)]
fn close_inherited_files() {
    // SAFETY: this process has opened nothing that it still uses.
    unsafe { close_fds::close_open_fds(3, &[]) }
}

fn give_up_resources() -> io::Result<()> {
    lower(Resource::NOFILE, OPEN_FILES)?;
    [Resource::CORE, Resource::FSIZE, Resource::NPROC]
        .into_iter()
        .try_for_each(|resource| lower(resource, 0))
}

fn lower(resource: Resource, limit: u64) -> io::Result<()> {
    let limit = limit.min(resource.get_hard()?);
    resource.set(limit, limit)
}
