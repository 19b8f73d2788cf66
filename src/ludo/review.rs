//! `podhradi ludo review`.

use std::path::PathBuf;

use podhradi_game::{History, SaveFormat};
use podhradi_ludo::{Decision, Ludo, Review, Rules};
use serde_json::json;

use super::players::solve;
use crate::failure::{Failure, Outcome};
use crate::review_report::ReviewReport;
use crate::wording::percent;
use crate::{input, output};

/// The costliest decisions shown for each player, and the least loss that is worth a line.
const SHOWN: usize = 3;
const NOTICEABLE: f64 = 0.001;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  podhradi ludo review game.json
  podhradi ludo review game.json --json
  podhradi ludo review game.json --report review.html")]
pub struct Arguments {
    /// A saved game, or - for standard input
    save: PathBuf,
    /// Solve the game first, as `ludo solve` does. A small one is solved anyway
    #[arg(long)]
    exact: bool,
    /// Print one JSON object, with every costly decision and the chances after each step
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    report: ReviewReport,
}

pub fn run(arguments: Arguments) -> Result<Outcome, Failure> {
    let path = &arguments.save;
    let save = Ludo::read_save(&input::read_at_most(path, Ludo::MAX_SAVE_BYTES)?)
        .map_err(|cause| Failure::in_file(path, cause))?;
    let history =
        History::from_record(save.record).map_err(|cause| Failure::in_file(path, cause))?;
    let names: Vec<&str> = save.players.iter().map(|player| &*player.name).collect();
    let review = if arguments.exact {
        Review::by(&solve(history.setup())?, &history)
    } else {
        Review::of(&history)
    };
    arguments.report.write(&history, &review, &save.players)?;
    if arguments.json {
        let mut answer = json!(review);
        for (seat, name) in names.iter().enumerate() {
            if let Some(player) = answer["players"][seat].as_object_mut() {
                player.shift_insert(0, "name".to_owned(), json!(name));
            }
        }
        output::json(&answer)?;
    } else {
        output::line(summary(&review, &names, history.setup().rules()))?;
    }
    Ok(Outcome::Done)
}

fn summary(review: &Review, names: &[&str], rules: &Rules) -> String {
    // A name from a file must not be able to send commands to the terminal.
    let names: Vec<_> = names
        .iter()
        .map(|name| name.replace(char::is_control, " "))
        .collect();
    let width = names
        .iter()
        .map(|name| name.chars().count())
        .fold(6, usize::max);
    let source = if review.exact {
        "exact"
    } else {
        "estimated by champion"
    };
    let mut lines = vec![
        format!("Luck and loss are in points of the chance of winning, and are {source}.\n"),
        format!(
            "{:<width$}  At first    Luck   Loss  Choices  At the end",
            "Player"
        ),
    ];
    for (seat, (name, player)) in names.iter().zip(&review.players).enumerate() {
        let [first, last] =
            [0, review.chances.len() - 1].map(|step| percent(review.chances[step][seat]));
        let (luck, loss, choices) = (100.0 * player.luck, 100.0 * player.loss, player.choices);
        lines.push(format!(
            "{name:<width$}  {first:>8}  {luck:>+6.1}  {loss:>5.1}  {choices:>7}  {last:>10}"
        ));
    }
    for (seat, name) in names.iter().enumerate() {
        let costly = review
            .costliest(seat)
            .take(SHOWN)
            .filter(|mistake| mistake.loss >= NOTICEABLE);
        for (rank, mistake) in costly.enumerate() {
            lines.extend((rank == 0).then(|| format!("\nThe costliest decisions of {name}:")));
            let [played, best] =
                [mistake.played, mistake.best].map(|decision| describe(decision, rules));
            let [chance, best_chance] = [mistake.chance, mistake.best_chance].map(percent);
            let (step, roll) = (mistake.step, mistake.roll);
            lines.push(format!("  step {step}, a roll of {roll}: {played} left {chance}; {best} would have left {best_chance}"));
        }
    }
    lines.join("\n")
}

fn describe(decision: Decision, rules: &Rules) -> String {
    let Some(played) = decision.as_move() else {
        return "a pass".to_owned();
    };
    let upgrade = played
        .upgrade
        .map(|kind| format!(" to become a {}", rules.kind_name(kind)));
    format!(
        "{} → {}{}",
        played.from,
        played.to,
        upgrade.unwrap_or_default()
    )
}
