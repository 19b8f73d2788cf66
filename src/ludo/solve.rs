//! `podhradi ludo solve`.

use serde_json::json;

use super::players::{needs_one_board, solve};
use crate::failure::{Failure, Outcome};
use crate::output;
use crate::tournament::ludo::NamedRules;

#[derive(clap::Args)]
#[command(
    after_help = "The game must be for two, with up to ten million positions: a ring of 40 with two pieces each,
of 20 with three, or of 12 with four.

Examples:
  podhradi ludo solve --rules small.toml
  podhradi ludo tournament perfect champion --rules small.toml"
)]
pub struct Arguments {
    /// A preset or a rule file
    #[arg(long, value_name = "PRESET|FILE")]
    rules: String,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> Result<Outcome, Failure> {
    let setup = NamedRules::read(&arguments.rules)?.boards(2)?.only_setup();
    let solution = solve(&setup.ok_or_else(|| needs_one_board("solve"))?)?;
    let (first, positions) = (solution.first(), solution.positions());
    if arguments.json {
        output::json(&json!({ "first": rounded(first), "positions": positions }))?;
    } else {
        output::line(format!(
            "Solved {positions} positions.\nUnder perfect play the first player's chance is {:.3}%, counting a draw as half.",
            100.0 * first
        ))?;
    }
    Ok(Outcome::Done)
}

/// Further digits would be noise.
pub fn rounded(chance: f64) -> f64 {
    (chance * 1e6).round() / 1e6
}
