//! `podhradi maze generate`.

use std::io::Write;
use std::path::PathBuf;

use podhradi_maze::generate;

use crate::failure::{Failure, Outcome};
use crate::output;
use crate::seed::new_seed;

/// Make a maze that has a path, and whose spies make that path longer
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  podhradi maze generate -o castle.txt
  podhradi maze generate --size 80x80 --spies 1600 --seed 7 -o crowd.txt
  podhradi maze generate --size 15 --spies 0 | podhradi maze solve -")]
pub struct Arguments {
    /// Columns and rows, or one number for a square
    #[arg(long, value_name = "COLUMNSxROWS", default_value = "21x15", value_parser = size)]
    size: (usize, usize),
    /// How many spies [default: one for every 25 cells]
    #[arg(long, value_name = "N")]
    spies: Option<usize>,
    /// The same seed gives the same maze [default: a new one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let (columns, rows) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let number = |side: &str| {
        side.trim()
            .parse()
            .map_err(|_| "give columns and rows, such as 21x15")
    };
    Ok((number(columns)?, number(rows)?))
}

impl Arguments {
    pub fn run(self) -> Result<Outcome, Failure> {
        let (width, height) = self.size;
        let usual = if width.min(height) > 1 {
            width.saturating_mul(height) / 25
        } else {
            0
        };
        let seed = self.seed.unwrap_or_else(new_seed);
        let maze =
            generate(width, height, self.spies.unwrap_or(usual), seed).map_err(Failure::new)?;
        output::write_file(&self.output, maze.to_string().as_bytes())?;
        maze.warnings().for_each(output::warning);
        if self.seed.is_none() {
            let _ = writeln!(
                std::io::stderr(),
                "To make this maze again, add --seed {seed}"
            );
        }
        Ok(Outcome::Done)
    }
}
