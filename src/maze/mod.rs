//! `podhradi maze`.

mod check;
mod diagnostics;
mod drawing;
mod generate;
mod open;
mod render;
mod solve;

use clap::Subcommand;

use crate::failure::{Failure, Outcome};

#[derive(Subcommand)]
pub enum Command {
    Solve(solve::Arguments),
    Check(check::Arguments),
    Generate(generate::Arguments),
    Render(render::Arguments),
    Open(open::Arguments),
}

impl Command {
    pub fn run(self) -> Result<Outcome, Failure> {
        match self {
            Self::Solve(arguments) => arguments.run(),
            Self::Check(arguments) => arguments.run(),
            Self::Generate(arguments) => arguments.run(),
            Self::Render(arguments) => arguments.run(),
            Self::Open(arguments) => arguments.run(),
        }
    }
}
