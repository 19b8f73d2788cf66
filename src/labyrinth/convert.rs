//! `podhradi labyrinth convert`.

use std::path::PathBuf;

use clap::Args;
use podhradi_game::SaveFormat;
use podhradi_labyrinth::Labyrinth;

use super::read_save;
use crate::failure::{Failure, Outcome};
use crate::output;

#[derive(Args)]
#[command(after_help = "\
Examples:
  podhradi labyrinth convert from-2015.csv -o game.csv
  podhradi labyrinth convert game.csv -o -")]
pub struct Convert {
    /// A save of ours or of the 2015 program, or - for standard input
    save: PathBuf,
    /// Where to write it, or - for standard output. A failure leaves an existing file as it was
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl Convert {
    pub fn run(self) -> Result<Outcome, Failure> {
        let text = Labyrinth::write_save(&read_save(&self.save)?);
        output::write_file(&self.output, text.as_bytes())?;
        Ok(Outcome::Done)
    }
}
