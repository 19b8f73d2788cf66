//! `podhradi maze`.

mod check;
mod diagnostics;
mod drawing;
mod generate;
mod solve;

use clap::Subcommand;

use crate::failure::{Failure, Outcome};

#[derive(Subcommand)]
pub enum Command {
    Solve(solve::Arguments),
    Check(check::Arguments),
    Generate(generate::Arguments),
}

impl Command {
    pub fn run(self) -> Result<Outcome, Failure> {
        match self {
            Self::Solve(arguments) => arguments.run(),
            Self::Check(arguments) => arguments.run(),
            Self::Generate(arguments) => arguments.run(),
        }
    }
}
