//! `podhradi maze solve`.

use std::path::{Path, PathBuf};

use podhradi_maze::{MAX_SIDE, Maze, Walls, reachable, solve};
use serde_json::json;

use super::{diagnostics, drawing};
use crate::failure::{Failure, Outcome};
use crate::output;
use crate::wording::{counted, file_name};

/// No terminal shows a larger board, and it would bury the answer.
const LARGEST_DRAWN: usize = 256;

/// Find the lady's best path to the television
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  podhradi maze solve castle.txt
  podhradi maze solve castle.txt --through-walls
  podhradi maze solve one.txt two.txt --json

Exit status: 0 if every maze has a path, 1 if one has none, 2 if a file is bad.")]
pub struct Arguments {
    /// Maze files, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Let her pass through walls: as few as possible, and then the fewest steps
    #[arg(long)]
    through_walls: bool,
    /// Print one JSON object for each file, in order
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(self) -> Result<Outcome, Failure> {
        let walls = super::walls(self.through_walls);
        let mut outcome = Outcome::Done;
        for (nth, file) in self.files.iter().enumerate() {
            if nth > 0 && !self.json {
                output::line("")?;
            }
            outcome = outcome.max(match read(file) {
                Ok(maze) if self.json => print_json(&maze, walls)?,
                Ok(maze) => print_for_people(file, &maze, walls)?,
                Err(cause) => self.skip(&cause)?,
            });
        }
        Ok(outcome)
    }

    /// Among several files a bad one still gets its line, so that answers stay beside their files.
    fn skip(&self, cause: &str) -> Result<Outcome, Failure> {
        if self.json && self.files.len() > 1 {
            output::json(&json!({ "error": cause }))?;
        }
        Ok(Outcome::BadInput)
    }
}

/// Shows why a file is bad, and returns the cause in one line.
fn read(file: &Path) -> Result<Maze, String> {
    let bytes = diagnostics::read_bytes(file)?;
    Maze::read(&bytes, MAX_SIDE).map_err(|error| {
        diagnostics::print_error(file, &error);
        format!("{}: {error}", file_name(file))
    })
}

fn print_json(maze: &Maze, walls: Walls) -> Result<Outcome, Failure> {
    let Some(path) = solve(maze, walls) else {
        output::json(&json!({ "found": false }))?;
        return Ok(Outcome::NoSolution);
    };
    let (steps, walls, moves) = (path.steps(), path.walls(), path.to_string());
    output::json(&json!({ "found": true, "steps": steps, "walls": walls, "moves": moves }))?;
    Ok(Outcome::Done)
}

fn print_for_people(file: &Path, maze: &Maze, walls: Walls) -> Result<Outcome, Failure> {
    let name = file_name(file);
    let drawn = maze.width().max(maze.height()) <= LARGEST_DRAWN;
    let Some(path) = solve(maze, walls) else {
        if drawn {
            output::line(drawing::with_reach(maze, &reachable(maze, walls)))?;
        }
        let advice = match solve(maze, Walls::Passable) {
            Some(_) => "; there is one with --through-walls",
            None => "",
        };
        output::line(format_args!("{name}: no path to the television{advice}"))?;
        return Ok(Outcome::NoSolution);
    };
    if drawn {
        output::line(drawing::with_path(maze, &path))?;
        output::line(format_args!("Moves: {path}"))?;
    } else {
        output::line("The maze is too large to draw; --json gives the moves.")?;
    }
    let steps = counted(path.steps(), "step", "steps");
    output::line(match walls {
        Walls::Solid => format!("{name}: {steps}"),
        Walls::Passable => format!(
            "{name}: {steps}, through {}",
            counted(path.walls(), "wall", "walls")
        ),
    })?;
    Ok(Outcome::Done)
}
