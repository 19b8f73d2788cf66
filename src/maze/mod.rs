//! `podhradi maze`.

use clap::Subcommand;

use crate::failure::{Failure, Outcome};

#[derive(Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self) -> Result<Outcome, Failure> {
        match self {}
    }
}
