//! `podhradi ludo`.

use clap::Subcommand;

use crate::failure::{Failure, Outcome};

#[derive(Subcommand)]
pub enum Command {
    /// Play strategies against each other, and tell which is really stronger
    Tournament(crate::tournament::ludo::Command),
}

impl Command {
    pub fn run(self) -> Result<Outcome, Failure> {
        match self {
            Self::Tournament(command) => command.run(),
        }
    }
}
