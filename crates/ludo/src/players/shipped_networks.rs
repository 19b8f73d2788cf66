//! The networks that are built in.

use super::network::{Network, same_race};
use crate::{Preset, Setup};

#[cfg(not(target_arch = "wasm32"))]
macro_rules! network {
    ($($name:literal),*) => {
        || Network::from_bytes(include_bytes!(concat!("../../weights/", $($name),*))).ok()
    };
}

/// They would be two fifths of what a browser has to download before its first game.
#[cfg(target_arch = "wasm32")]
macro_rules! network {
    ($($name:literal),*) => {
        || Network::from_bytes(&FETCH_NETWORK.get()?(concat!($($name),*))).ok()
    };
}

/// Gives the file of `weights/` with this name. Set it before `champion` plays.
#[cfg(target_arch = "wasm32")]
pub static FETCH_NETWORK: std::sync::OnceLock<fn(&str) -> Vec<u8>> = std::sync::OnceLock::new();

macro_rules! shipped {
    ($($preset:ident $name:literal),*) => {
        [$((Preset::$preset, [
            network!($name, "-2.net"),
            network!($name, "-3.net"),
            network!($name, "-4.net"),
        ])),*]
    };
}

type Load = fn() -> Option<Network>;

/// For 2, 3 and 4 players.
const SHIPPED: [(Preset, [Load; 3]); 4] =
    shipped!(Basic "basic", Classic "classic", English "english", Stars "stars");

fn find(setup: &Setup) -> Option<Load> {
    let is_for = |preset: Preset| same_race(&preset.rules(0, 0), setup.rules());
    let (_, networks) = SHIPPED.iter().find(|(preset, _)| is_for(*preset))?;
    networks.get(setup.players() - 2).copied()
}

pub(super) fn is_shipped(setup: &Setup) -> bool {
    find(setup).is_some()
}

pub(super) fn shipped(setup: &Setup) -> Option<Network> {
    find(setup)?()
}
