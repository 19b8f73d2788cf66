//! The `podhradi` program.

mod failure;
mod input;
mod labyrinth;
mod ludo;
mod maze;
mod output;
mod tournament;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use failure::{Failure, Outcome};

/// White Lady, Ludo and Labyrinth, in the browser and on the command line
#[derive(Parser)]
#[command(name = "podhradi", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// White Lady: solve, check, generate and draw mazes
    #[command(subcommand)]
    Maze(maze::Command),
    /// Ludo: list moves, draw boards, tune strategies and hold tournaments
    #[command(subcommand)]
    Ludo(ludo::Command),
    /// Labyrinth: solve puzzles, read saves and hold tournaments
    #[command(subcommand)]
    Labyrinth(labyrinth::Command),
}

fn main() -> ExitCode {
    let result = match Arguments::parse().command {
        Command::Maze(command) => command.run(),
        Command::Ludo(command) => command.run(),
        Command::Labyrinth(command) => command.run(),
    };
    result.map_or_else(Failure::report, Outcome::exit_code)
}
