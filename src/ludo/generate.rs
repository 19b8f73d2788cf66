//! `podhradi ludo generate`.

use std::path::PathBuf;

use podhradi_ludo::Preset;

use crate::failure::{Failure, Outcome};
use crate::output;
use crate::seed::new_seed;

const EXAMPLES: &str = "Examples:
  podhradi ludo generate --seed 7
  podhradi ludo generate --seed 7 --players 2 -o rules.toml
  podhradi ludo tournament expert leader --rules rules.toml";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The same seed always gives the same rules [default: a random one, named in the file]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The number of players that the board is fair for
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u8).range(2..=6))]
    players: u8,
    /// Write the rule file here instead of to standard output
    #[arg(
        short,
        long,
        value_name = "FILE",
        default_value = "-",
        hide_default_value = true
    )]
    output: PathBuf,
    /// Print the rules as one JSON object, as `ludo moves` takes them
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> Result<Outcome, Failure> {
    let Arguments { players, .. } = arguments;
    let seed = arguments.seed.unwrap_or_else(new_seed);
    let rules = Preset::Wild.rules(seed, players.into());
    let text = if arguments.json {
        serde_json::to_string(&rules).map_err(Failure::new)? + "\n"
    } else {
        format!(
            "# podhradi ludo generate --seed {seed} --players {players}\n{}",
            rules.to_toml()
        )
    };
    output::write_file(&arguments.output, text.as_bytes())?;
    Ok(Outcome::Done)
}
