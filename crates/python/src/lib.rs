//! `podhradi._native`: the games, the arena and the command line, as Python sees them.
//!
//! It has no rules of its own. The comments on what it exports are Python's docstrings, and
//! `python/podhradi/_native.pyi` repeats them for editors.

mod any_session;
mod batch;
mod coding;
mod convert;
mod function;
mod game;
mod games;
mod interrupts;
mod luck;
mod pickle;
mod session;
mod solve_maze;
mod tournament;

use std::ffi::OsString;
use std::io::{self, Write};

use pyo3::prelude::*;

/// Runs a command line, and returns its exit status.
#[pyfunction]
fn run(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    let status = py.detach(|| podhradi::run(arguments));
    // Nobody else will, since Python ends the process.
    let _ = io::stdout().flush();
    status
}

/// Names our Python, and the arguments with which it starts a sandboxed bot's process.
#[pyfunction]
fn install_sandbox(program: OsString, arguments: Vec<OsString>) {
    podhradi_sandbox::prefer_python(&program);
    podhradi_sandbox::install(program, arguments);
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        batch::Batch, game::Game, install_sandbox, run, solve_maze::solve_maze,
        tournament::tournament,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
