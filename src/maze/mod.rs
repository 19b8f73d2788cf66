//! `podhradi maze`.

mod bundle;
mod cases;
mod check;
mod diagnostics;
mod drawing;
mod generate;
mod hand_ins;
mod mark;
mod open;
mod render;
mod solve;
mod solver;
mod tasks;

use clap::Subcommand;
use podhradi_maze::Walls;

use crate::failure::{Failure, Outcome};

pub const EXAMPLES: &str = "\
Examples:
  podhradi maze generate --seed 1 -o castle.txt
  podhradi maze solve castle.txt --through-walls
  podhradi maze open castle.txt";

#[derive(Subcommand)]
pub enum Command {
    Solve(solve::Arguments),
    Check(check::Arguments),
    Generate(generate::Arguments),
    Render(render::Arguments),
    Open(open::Arguments),
    Mark(mark::Arguments),
    Tasks(tasks::Arguments),
}

impl Command {
    pub fn run(self) -> Result<Outcome, Failure> {
        match self {
            Self::Solve(arguments) => arguments.run(),
            Self::Check(arguments) => arguments.run(),
            Self::Generate(arguments) => arguments.run(),
            Self::Render(arguments) => arguments.run(),
            Self::Open(arguments) => arguments.run(),
            Self::Mark(arguments) => arguments.run(),
            Self::Tasks(arguments) => arguments.run(),
        }
    }
}

/// The rule that `--through-walls` chooses.
fn walls(through_walls: bool) -> Walls {
    if through_walls {
        Walls::Passable
    } else {
        Walls::Solid
    }
}
