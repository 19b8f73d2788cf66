//! `podhradi ludo`.

mod generate;
mod moves;

use clap::Subcommand;

use crate::failure::{Failure, Outcome};

pub const EXAMPLES: &str = "\
Examples:
  podhradi ludo generate --seed 7 > wild.toml
  podhradi ludo tournament expert leader --rules wild.toml";

#[derive(Subcommand)]
pub enum Command {
    /// Play strategies against each other, and tell which is really stronger
    Tournament(crate::tournament::ludo::Command),
    /// Fit the weights of the expert player to any rules
    Tune(crate::tournament::tune::Command),
    /// List the legal moves of positions, and what each leads to
    Moves(moves::Arguments),
    /// Draw wild rules from a seed, and print their rule file
    Generate(generate::Arguments),
}

impl Command {
    pub fn run(self) -> Result<Outcome, Failure> {
        match self {
            Self::Tournament(command) => command.run(),
            Self::Tune(command) => command.run(),
            Self::Moves(arguments) => moves::run(arguments),
            Self::Generate(arguments) => generate::run(arguments),
        }
    }
}
