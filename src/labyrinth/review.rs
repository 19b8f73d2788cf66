//! `podhradi labyrinth review`.

use std::path::PathBuf;

use clap::Args;
use podhradi_game::History;
use podhradi_labyrinth::{Miss, Review, Target};
use serde_json::{Value, json};

use super::{picture, read_save};
use crate::failure::{Failure, Outcome};
use crate::output;
use crate::review_report::ReviewReport;
use crate::wording::counted;

#[derive(Args)]
#[command(after_help = "\
Examples:
  podhradi labyrinth review game.csv
  podhradi labyrinth review game.csv --report review.html")]
pub struct Command {
    /// A save of ours or of the 2015 program, or - for standard input
    save: PathBuf,
    /// Print the review as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    report: ReviewReport,
}

impl Command {
    pub fn run(self) -> Result<Outcome, Failure> {
        let save = read_save(&self.save)?;
        let review =
            Review::of(&save.record).map_err(|error| Failure::in_file(&self.save, error))?;
        let history = History::from_record(save.record)
            .map_err(|error| Failure::in_file(&self.save, error))?;
        self.report.write(&history, &review, &save.players)?;
        let players = save.players.iter().enumerate();
        if self.json {
            // No die is rolled, so no luck is counted.
            let players = players.map(
                |(seat, player)| json!({"name": player.name, "luck": 0, "loss": review.loss(seat)}),
            );
            let decisions = review.misses.iter().map(miss_as_json);
            output::json(
                &json!({"players": Value::from_iter(players), "decisions": Value::from_iter(decisions), "exact": true}),
            )?;
            return Ok(Outcome::Done);
        }
        for (seat, player) in players {
            let turns = counted(review.loss(seat), "turn", "turns");
            output::line(format!(
                "{} lost {turns}.",
                player.name.replace(char::is_control, " ")
            ))?;
            for miss in review.misses.iter().filter(|miss| miss.seat == seat) {
                output::line(describe(miss))?;
            }
        }
        Ok(Outcome::Done)
    }
}

fn miss_as_json(miss: &Miss) -> Value {
    let treasure = match miss.target {
        Target::Treasure(treasure) => Some(treasure),
        Target::Home => None,
    };
    json!({"step": miss.step, "seat": miss.seat, "loss": 1, "treasure": treasure, "push": miss.push, "to": miss.to})
}

fn describe(miss: &Miss) -> String {
    let target = match miss.target {
        Target::Treasure(treasure) => format!("treasure {}", treasure.id()),
        Target::Home => "home".to_owned(),
    };
    let push = miss
        .push
        .map(|push| format!("push {}, then ", picture::push(push)));
    format!(
        "  Turn {}: {target} was within reach: {}walk to {}.",
        miss.step / 2 + 1,
        push.unwrap_or_default(),
        miss.to
    )
}
