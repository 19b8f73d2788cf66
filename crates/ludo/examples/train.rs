//! Makes the built-in networks and weights. The same arguments always give the same file.
//!
//! ```text
//! train basic|classic PLAYERS GAMES RATE FILE [START]    a network of version 1
//! train english|stars PLAYERS SECONDS FILE               a network of version 2
//! train expert FILE                                      weights for expert
//! ```

mod boards;

use std::error::Error;
use std::fs;

use podhradi_ludo::training::{fit_expert, train_network};
use podhradi_ludo::{Preset, Setup, Training, Weights};

const USAGE: &str = "usage: train basic|classic 2|3|4 GAMES RATE FILE [START], \
    train english|stars 2|3|4 SECONDS FILE, or train expert FILE";
/// The boards that `expert` is fitted on have seeds from here on, and those that it is measured on
/// have small ones.
const FIRST_SEED: u64 = 1_000_000;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let preset = |name| Preset::named(name).ok_or(USAGE);
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["expert", file] => fs::write(file, expert().to_toml())?,
        [name, players, seconds, file] => {
            let players = players.parse()?;
            let setup = Setup::new(preset(name)?.rules(0, players), players)?;
            let (network, _) = Training::new(&setup)
                .seconds(seconds.parse()?)
                .run_afresh(|_| true);
            fs::write(file, network.to_bytes())?;
        }
        [name, players, games, rate, file, ref start @ ..] if start.len() <= 1 => {
            let start = start.first().map(fs::read).transpose()?;
            let (players, games, rate) = (players.parse()?, games.parse()?, rate.parse()?);
            let weights = train_network(preset(name)?, players, games, rate, start.as_deref());
            fs::write(file, weights.ok_or(USAGE)?)?;
        }
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

/// Taught on 25 wild boards and 60 invented ones.
fn expert() -> Weights {
    let wild = (0..25).filter_map(|index| {
        let players = [2, 2, 2, 3, 4][index % 5];
        Setup::new(
            Preset::Wild.rules(7 * FIRST_SEED + index as u64, players),
            players,
        )
        .ok()
    });
    let invented = (0..60).filter_map(|index: usize| {
        let (kind, _) = boards::KINDS[(index % 6).saturating_sub(1)];
        boards::draw(kind, FIRST_SEED + index as u64, [2, 2, 2, 2, 3][index % 5])
    });
    let teach = |setup: Setup| {
        let seconds = 0.75 * (setup.players() - 1) as f64;
        let (network, _) = Training::new(&setup).seconds(seconds).run(|_| true);
        (setup, network)
    };
    fit_expert(&wild.chain(invented).map(teach).collect::<Vec<_>>(), 8_000)
}
