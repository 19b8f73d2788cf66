//! `podhradi ludo evaluate`.

use std::path::PathBuf;

use podhradi_game::Game;
use podhradi_ludo::{Adviser, Champion, Decision, Expert, Position};
use serde_json::json;

use super::moves::table;
use super::players::Special;
use super::solve::rounded;
use crate::failure::{Failure, Outcome};
use crate::wording::percent;
use crate::{json_values, output};

#[derive(clap::Args)]
#[command(
    after_help = r#"Each line of FILE is one position, as for `ludo moves`:
  {"rules":"basic","pieces":[[0,0,5,41],[0,0,0,12]],"turn":0,"roll":3}

Examples:
  podhradi ludo evaluate positions.jsonl
  podhradi ludo evaluate positions.jsonl --player perfect --json"#
)]
pub struct Arguments {
    /// Positions as JSON, one a line; `-` is standard input
    file: PathBuf,
    /// Who judges: champion, expert, perfect, champion:FILE or expert:FILE
    #[arg(long, value_name = "NAME", default_value = "champion")]
    player: String,
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> Result<Outcome, Failure> {
    let special = Special::read(&arguments.player).transpose()?;
    let mut adviser = match &special {
        Some(Special::Expert(weights)) => Expert::new(weights.clone()).into(),
        Some(Special::Champion(network, _)) => Champion::with(network.clone()).into(),
        _ => Adviser::named(&arguments.player).map_err(Failure::new)?,
    };
    let mut number = 0;
    json_values::for_each(&arguments.file, |line| {
        let position = Position::from_json(line).map_err(Failure::new)?;
        let (moves, game) = (position.moves(), position.rolled());
        if let Some(Special::Champion(network, path)) = &special {
            network
                .check(game.setup())
                .map_err(|cause| Failure::in_file(path, cause))?;
        }
        let chances = adviser.chances(&game).map_err(Failure::new)?;
        let chance_of = |decision: Decision| {
            let index = game
                .decisions()
                .iter()
                .position(|&legal| legal == decision)?;
            Some(rounded(chances[index]))
        };
        let of_moves = moves.iter().map(|result| chance_of(result.played.into()));
        let of_moves: Vec<f64> = of_moves.collect::<Option<_>>().ok_or_else(|| {
            Failure::new("the game is already over in this position, so there is no chance to give")
        })?;
        let of_pass = chance_of(Decision::Pass);
        number += 1;
        if arguments.json {
            let mut answer = json!({ "moves": moves });
            for (index, &chance) in of_moves.iter().enumerate() {
                answer["moves"][index]["chance"] = chance.into();
            }
            if let Some(chance) = of_pass {
                answer["pass"] = json!({ "chance": chance });
            }
            output::json(&answer)?;
        } else {
            output::line(with_chances(&table(number, &moves), &of_moves, of_pass))?;
        }
        Ok(Outcome::Done)
    })
}

/// Puts a column before the table of `ludo moves`, and marks the best.
fn with_chances(table: &str, of_moves: &[f64], of_pass: Option<f64>) -> String {
    let best = of_moves.iter().copied().chain(of_pass).fold(0.0, f64::max);
    let cell = |chance: f64| {
        format!(
            "{} {:>6}",
            if chance == best { '*' } else { ' ' },
            percent(chance)
        )
    };
    let column = [String::new(), "  Chance".to_owned()]
        .into_iter()
        .chain(of_moves.iter().copied().map(cell));
    let rows = column.zip(table.lines()).map(|(cell, row)| cell + row);
    let rows: Vec<_> = rows
        .chain(of_pass.map(|chance| cell(chance) + "  pass"))
        .collect();
    rows.join("\n")
}
