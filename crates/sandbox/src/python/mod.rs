//! The machine's own CPython.

use std::io;
use std::process::Command;

use podhradi_arena::ScriptError;

use crate::child::{Child, Pipes};

/// The child's side of the protocol.
pub(crate) const RUNNER: &str = include_str!("runner.py");

pub(crate) fn check() -> Result<(), ScriptError> {
    Ok(())
}

pub(crate) fn spawn(source: &str) -> io::Result<(Child, Pipes)> {
    let mut command = Command::new("/usr/bin/python3");
    command.args(["-S", "-s", "-B", "-X", "utf8", "-c", source]);
    command.env_clear().env("PYTHONHASHSEED", "0");
    Child::spawn(command)
}
