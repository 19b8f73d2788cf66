//! `podhradi ludo moves`.

use std::path::PathBuf;

use podhradi_ludo::{Kind, MoveResult, Piece, Position};
use serde_json::json;

use crate::failure::{Failure, Outcome};
use crate::wording::counted;
use crate::{json_values, output};

const EXAMPLES: &str = r#"Each line of FILE is one position. `rules` is a preset or an object with the keys of a rule file:
  {"rules":"basic","pieces":[[0,0,5,41],[0,0,0,12]],"turn":0,"roll":3}
  {"rules":{"track":20,"pieces":["tank"]},"pieces":[[{"at":2,"kind":"tank"}],[0]],"turn":0,"roll":4}

Examples:
  podhradi ludo moves positions.jsonl
  podhradi ludo moves - --json"#;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Positions as JSON, one a line or pretty-printed; `-` is standard input
    file: PathBuf,
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> Result<Outcome, Failure> {
    let mut number = 0;
    json_values::for_each(&arguments.file, |line| {
        let moves = Position::from_json(line).map_err(Failure::new)?.moves();
        number += 1;
        if arguments.json {
            output::json(&json!({ "moves": moves }))?;
        } else {
            output::line(table(number, &moves))?;
        }
        Ok(Outcome::Done)
    })
}

pub fn table(number: usize, moves: &[MoveResult]) -> String {
    if moves.is_empty() {
        return format!("Position {number}: no legal move");
    }
    let mut text = format!(
        "Position {number}: {}",
        counted(moves.len(), "move", "moves")
    );
    text += &format!(
        "\n  {:<10}  From   To  {:<10}  Again  Pieces after",
        "Piece", "Upgrade"
    );
    for result in moves {
        let MoveResult {
            played,
            after,
            again,
            ..
        } = result;
        let piece = |piece: &Piece| match piece.kind {
            Kind::Normal => piece.at.to_string(),
            kind => format!("{}({})", piece.at, result.kind_name(kind)),
        };
        let sets: Vec<String> = after
            .iter()
            .map(|set| set.iter().map(piece).collect::<Vec<_>>().join(" "))
            .collect();
        text += &format!(
            "\n  {:<10}  {:>4}  {:>3}  {:<10}  {:<5}  {}",
            result.kind_name(played.kind),
            played.from,
            played.to,
            played.upgrade.map_or("-", |kind| result.kind_name(kind)),
            if *again { "yes" } else { "no" },
            sets.join(" | "),
        );
    }
    text
}
