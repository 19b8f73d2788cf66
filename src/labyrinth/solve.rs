//! `podhradi labyrinth solve`.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread::available_parallelism;
use std::time::{Duration, Instant};

use clap::Args;
use podhradi_labyrinth::{Cell, Limit, Move, Place, Puzzle, Solver, Unsolved};
use serde_json::json;

use super::picture;
use crate::failure::{Failure, Outcome};
use crate::wording::counted;
use crate::{json_values, output};

#[derive(Args)]
#[command(after_help = "\
A puzzle is one line of JSON. Rows and columns count from 0, and the goal may be \"spare\":
  {\"board\":[\"┌─┬─┐\",\"│││││\",\"├─┬─┤\",\"│││││\",\"└─┴─┘\"],\"spare\":\"└\",\"pawn\":[4,0],\"goal\":[1,1]}

Examples:
  podhradi labyrinth solve puzzles.jsonl
  podhradi labyrinth solve puzzles.jsonl --threads 1 --json
  podhradi labyrinth solve hard.jsonl --max-turns 12 --time-limit 600")]
pub struct Solve {
    /// One puzzle a line, or - for standard input
    file: PathBuf,
    /// Threads for deep searches [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Look for no plan longer than this
    #[arg(long, value_name = "N", default_value_t = 8)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=Solver::MAX_TURNS as i64))]
    max_turns: u8,
    /// Give up on a puzzle after this long
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time_limit: Duration,
    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0);
    let duration = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds above 0, such as 2.5")
}

impl Solve {
    pub fn run(self) -> Result<Outcome, Failure> {
        let threads = self.threads.or_else(|| available_parallelism().ok());
        let solver = Solver::new()
            .max_turns(self.max_turns.into())
            .threads(threads.map_or(1, NonZeroUsize::get));
        let mut number = 0;
        json_values::for_each(&self.file, |line| {
            number += 1;
            let puzzle = parse(line)?;
            let started = Instant::now();
            let too_late = || started.elapsed() >= self.time_limit;
            match solver.stop_when(&too_late).solve(&puzzle) {
                Ok(turns) if self.json => output::json(&json!({"found": true, "turns": turns}))?,
                Ok(turns) => print_plan(number, &puzzle, &turns)?,
                Err(unsolved) => return self.print_limit(number, unsolved),
            }
            Ok(Outcome::Done)
        })
    }

    fn print_limit(&self, number: usize, unsolved: Unsolved) -> Result<Outcome, Failure> {
        let ruled_out = unsolved.ruled_out;
        let (limit, value, flag) = match unsolved.limit {
            Limit::Turns => ("depth", turns(self.max_turns.into()), "--max-turns"),
            Limit::Stopped => (
                "time",
                format!("{} s", self.time_limit.as_secs_f64()),
                "--time-limit",
            ),
        };
        let message = format!(
            "Puzzle {number}: stopped at the {limit} limit of {value} ({flag}). \
             A plan, if there is one, takes more than {}.",
            turns(ruled_out)
        );
        if self.json {
            output::warning(message);
            output::json(&json!({"found": false, "limit": limit, "ruled_out": ruled_out}))?;
        } else {
            output::line(format!("{message}\n"))?;
        }
        Ok(Outcome::NoSolution)
    }
}

fn parse(line: &str) -> Result<Puzzle, Failure> {
    serde_json::from_str(line).map_err(|error| {
        // Its own line number is always 1, which would contradict the file's.
        let place = format!(" at line {} column {}", error.line(), error.column());
        let cause = error.to_string().replace(&place, "");
        if error.is_data() {
            Failure::new(cause)
        } else {
            Failure::new(format!("a puzzle is JSON, and this is not: {cause}"))
        }
    })
}

fn turns(count: usize) -> String {
    counted(count, "turn", "turns")
}

fn print_plan(number: usize, puzzle: &Puzzle, plan: &[Move]) -> Result<(), Failure> {
    let (mut board, mut pawn, mut goal) = (puzzle.board().clone(), puzzle.pawn(), puzzle.goal());
    let marks = |pawn: Cell, goal: Place| {
        let goal = goal.cell().map(|cell| (cell, '*'));
        Vec::from_iter([(pawn, '@')].into_iter().chain(goal))
    };
    output::line(format!(
        "Puzzle {number}: {}. The pawn @ is at {pawn}, the goal * at {goal}, and the spare is {}.\n{}\n",
        turns(plan.len()),
        board.spare(),
        picture::board(&board, &marks(pawn, goal)),
    ))?;
    for (turn, &Move { push, to }) in (1..).zip(plan) {
        board.push(push).map_err(Failure::new)?;
        let stays = board.carry(push.arrow(), pawn) == to;
        (pawn, goal) = (to, board.follow(push.arrow(), goal));
        output::line(format!(
            "{turn}. Push {}, then {} {to}.\n{}\n",
            picture::push(push),
            if stays { "stay at" } else { "walk to" },
            picture::board(&board, &marks(pawn, goal)),
        ))?;
    }
    Ok(())
}
