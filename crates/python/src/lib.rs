//! `podhradi._native`: the games, the arena and the command line, as Python sees them.
//!
//! It has no rules of its own. What each function does is told in `python/podhradi/_native.pyi`.

mod any_session;
mod batch;
mod coding;
mod convert;
mod game;
mod game_batch;
mod labyrinth;
mod ludo;
mod maze;
mod playable;
mod session;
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
        batch::Batch, game::Game, install_sandbox, maze::solve_maze, run, tournament::tournament,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
