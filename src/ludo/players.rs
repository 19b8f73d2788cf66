//! The players that need a file or a solution first: `expert:FILE`, `champion:FILE` and `perfect`.

use std::path::Path;

use podhradi_arena::Entrant;
use podhradi_ludo::{Champion, Draft, Expert, Ludo, Network, Setup, Solution, Weights};

use crate::failure::Failure;
use crate::input;
use crate::tournament::progress;

/// Twice the largest: six players with seven kinds of piece on an uneven ring of 100.
const MAX_NETWORK_BYTES: usize = 16 << 20;

pub enum Special<'a> {
    Expert(Weights),
    Champion(Network, &'a Path),
    Perfect,
}

impl<'a> Special<'a> {
    /// `None` if `text` names none of them.
    pub fn read(text: &'a str) -> Option<Result<Self, Failure>> {
        let file = |prefix| {
            text.strip_prefix(prefix)
                .filter(|file| !file.is_empty())
                .map(Path::new)
        };
        if let Some(path) = file("expert:") {
            return Some(read_weights(path).map(Self::Expert));
        }
        if let Some(path) = file("champion:") {
            let network = input::read_at_most(path, MAX_NETWORK_BYTES).and_then(|bytes| {
                Network::from_bytes(&bytes).map_err(|cause| Failure::in_file(path, cause))
            });
            return Some(network.map(|network| Self::Champion(network, path)));
        }
        (text == "perfect").then_some(Ok(Self::Perfect))
    }

    /// `setup` is `None` where each rotation has a board of its own.
    pub fn entrant(self, name: &str, setup: Option<Setup>) -> Result<Entrant<Ludo>, Failure> {
        let setup = setup.ok_or_else(|| needs_one_board(name));
        Ok(match self {
            Self::Expert(weights) => Entrant::new(name, move || Expert::new(weights.clone())),
            Self::Champion(network, path) => {
                network
                    .check(&setup?)
                    .map_err(|cause| Failure::in_file(path, cause))?;
                Entrant::new(name, move || Champion::with(network.clone()))
            }
            Self::Perfect => {
                let solution = solve(&setup?)?;
                solution.check_playable().map_err(Failure::new)?;
                Entrant::new(name, move || solution.clone())
            }
        })
    }
}

pub fn needs_one_board(what: &str) -> Failure {
    Failure::new(format!(
        "`{what}` needs one board, and wild rules draw a new one each time; \
         write one to a file with `podhradi ludo generate`"
    ))
}

pub fn read_weights(path: &Path) -> Result<Weights, Failure> {
    Weights::from_toml(&input::read_at_most(path, Draft::MAX_BYTES)?)
        .map_err(|cause| Failure::in_file(path, cause))
}

/// With a progress bar.
pub fn solve(setup: &Setup) -> Result<Solution, Failure> {
    let bar = progress::share_bar("Solving");
    let solution = Solution::find(setup, |done| {
        progress::show_share(&bar, done);
        true
    });
    solution.map_err(Failure::new)
}
