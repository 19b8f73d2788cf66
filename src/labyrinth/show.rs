//! `podhradi labyrinth show`.

use std::path::PathBuf;

use clap::Args;
use podhradi_game::{Game, History};
use podhradi_labyrinth::{Phase, Target, View};

use super::{picture, read_save};
use crate::failure::{Failure, Outcome};
use crate::output;

#[derive(Args)]
#[command(after_help = "\
Examples:
  podhradi labyrinth show game.csv
  podhradi labyrinth show game.csv --json")]
pub struct Show {
    /// A save of ours or of the 2015 program, or - for standard input
    save: PathBuf,
    /// Print the position as one JSON object
    #[arg(long)]
    json: bool,
}

impl Show {
    pub fn run(self) -> Result<Outcome, Failure> {
        let save = read_save(&self.save)?;
        let history = History::from_record(save.record)
            .map_err(|error| Failure::in_file(&self.save, error))?;
        let view = history.game().view(None);
        let names: Vec<_> = save.players.iter().map(|player| &*player.name).collect();
        if self.json {
            output::json(&view.position(&names))?;
        } else {
            output::line(describe(&view, &names))?;
        }
        Ok(Outcome::Done)
    }
}

/// The board and the players as text, with the terminal's colours.
pub fn describe(view: &View<'_>, names: &[&str]) -> String {
    // A name from a file must not be able to send commands to the terminal.
    let names: Vec<_> = names
        .iter()
        .map(|name| name.replace(char::is_control, " "))
        .collect();
    let (board, options) = (view.board(), view.options());
    let pawns = (0..view.seats()).map(|seat| view.pawn(seat)).zip('A'..);
    let targets = view
        .target_places(view.turn())
        .filter_map(|place| place.cell());
    let marks: Vec<_> = pawns.chain(targets.map(|cell| (cell, '*'))).collect();

    let mut lines = vec![
        format!(
            "Labyrinth, {} rules, {} treasures\n",
            options.rule_set.name(),
            options.treasures
        ),
        picture::board(board, &marks),
        format!("\nSpare: {}", board.spare()),
    ];
    if let Some(arrow) = view.barred().filter(|_| view.phase() == Phase::Push) {
        lines.push(format!(
            "Barred: line {} from the {}",
            arrow.line,
            arrow.side.name()
        ));
    }
    lines.push(String::new());
    for ((seat, name), letter) in names.iter().enumerate().zip('A'..) {
        let (score, to_win, at) = (view.score(seat), options.score_to_win(), view.pawn(seat));
        lines.push(format!("{letter}  {name}: {score} of {to_win}, at {at}"));
    }
    let name = &names[view.turn()];
    lines.push(match (view.phase(), view.winner()) {
        (Phase::Push, _) => format!("\n{name} is to push."),
        (Phase::Walk, _) => format!("\n{name} is to walk."),
        (Phase::Over, Some(seat)) => format!("\n{} has won.", names[seat]),
        (Phase::Over, None) => "\nThe game is a draw.".to_owned(),
    });
    let targets = view.targets(view.turn()).iter();
    for (target, place) in targets.zip(view.target_places(view.turn())) {
        lines.push(match target {
            Target::Treasure(treasure) => {
                format!("* Seeks treasure {}, on {place}.", treasure.id())
            }
            Target::Home => format!("* Heads home, to {place}."),
        });
    }
    lines.join("\n")
}
