//! The networks that are built in.

use super::network::{Network, same_race};
use crate::{Preset, Setup};

macro_rules! shipped {
    ($($preset:ident $name:literal),*) => {
        [$((Preset::$preset, [
            include_bytes!(concat!("../../weights/", $name, "-2.net")),
            include_bytes!(concat!("../../weights/", $name, "-3.net")),
            include_bytes!(concat!("../../weights/", $name, "-4.net")),
        ])),*]
    };
}

/// For 2, 3 and 4 players.
const SHIPPED: [(Preset, [&[u8]; 3]); 4] =
    shipped!(Basic "basic", Classic "classic", English "english", Stars "stars");

fn file(setup: &Setup) -> Option<&'static [u8]> {
    let is_for = |preset: Preset| same_race(&preset.rules(0, 0), setup.rules());
    let (_, files) = SHIPPED.iter().find(|(preset, _)| is_for(*preset))?;
    files.get(setup.players() - 2).copied()
}

pub(super) fn is_shipped(setup: &Setup) -> bool {
    file(setup).is_some()
}

pub(super) fn shipped(setup: &Setup) -> Option<Network> {
    Network::from_bytes(file(setup)?).ok()
}
