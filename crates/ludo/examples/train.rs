//! Trains the strong players by self-play. The same arguments always give the same file.
//!
//! ```text
//! train basic|classic PLAYERS GAMES RATE FILE [START]    a network for champion
//! train expert GAMES RATE FILE                           weights for expert
//! ```

use std::error::Error;
use std::fs;

use podhradi_ludo::Preset;
use podhradi_ludo::training::{train_expert, train_network};

const USAGE: &str =
    "usage: train basic|classic 2|3|4 GAMES RATE FILE [START], or train expert GAMES RATE FILE";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["expert", games, rate, file] => {
            let weights = train_expert(games.parse()?, rate.parse()?).ok_or(USAGE)?;
            fs::write(file, weights.to_toml())?;
        }
        [preset, players, games, rate, file, ref start @ ..] if start.len() <= 1 => {
            let preset = Preset::named(preset).ok_or(USAGE)?;
            let start = start.first().map(fs::read).transpose()?;
            let weights = train_network(
                preset,
                players.parse()?,
                games.parse()?,
                rate.parse()?,
                start.as_deref(),
            );
            fs::write(file, weights.ok_or(USAGE)?)?;
        }
        _ => return Err(USAGE.into()),
    }
    Ok(())
}
