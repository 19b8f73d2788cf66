//! The learned evaluations, and their file.

mod calibration;
mod cross;
mod general;
mod inputs;

use std::sync::Arc;

pub(super) use cross::Cross;
pub(super) use general::{General, Memory};

use super::lookahead::Evaluation;
use crate::{Preset, Rules, Setup, Switch};
use calibration::Calibration;

const MAGIC: &[u8] = b"podhradi-ludo-net";
/// The format's version says which design follows.
const CROSS: u8 = 1;
const GENERAL: u8 = 2;

/// What [`Champion`](crate::Champion) has learned about one set of rules and one number of
/// players. It is cheap to clone.
#[derive(Clone)]
pub struct Network(pub(super) Architecture);

#[derive(Clone)]
pub(super) enum Architecture {
    Cross(Arc<Cross>),
    General(Arc<General>),
}

/// Why bytes are not a network, or a network is not for a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum NetworkError {
    #[error("this is not a network; `podhradi ludo train` writes such a file")]
    NotANetwork,
    #[error(
        "the network is damaged or cut short; copy it again as a binary file, or train a new one"
    )]
    Damaged,
    #[error(
        "the network has version {found}, and this program knows up to {GENERAL}; update Podhradí"
    )]
    NewerVersion { found: u8 },
    #[error("the network was trained for {trained} players, not {players}")]
    OtherSeats { trained: usize, players: usize },
    #[error("the network was trained for other rules")]
    OtherRules,
}

impl Network {
    /// Reads a network file of any version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NetworkError> {
        let design = match bytes.strip_prefix(MAGIC).ok_or(NetworkError::NotANetwork)? {
            [CROSS, body @ ..] => Cross::read(body).map(|read| Architecture::Cross(read.into())),
            [GENERAL, body @ ..] => {
                read_general(body).map(|read| Architecture::General(read.into()))
            }
            &[found, ..] if found > GENERAL => return Err(NetworkError::NewerVersion { found }),
            _ => None,
        };
        design.map(Self).ok_or(NetworkError::Damaged)
    }

    /// The network's file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        match &self.0 {
            Architecture::Cross(network) => {
                bytes.push(CROSS);
                network.write(&mut bytes);
            }
            Architecture::General(network) => {
                bytes.push(GENERAL);
                bytes.extend(serde_json::to_vec(&network.setup).expect("a setup is plain data"));
                bytes.push(b'\n');
                network.write(&mut bytes);
            }
        }
        bytes
    }

    /// The calibration of a short practice, and then the network's file.
    pub(super) fn to_practice_bytes(&self) -> Vec<u8> {
        let calibration = match &self.0 {
            Architecture::General(network) => network.calibration,
            Architecture::Cross(_) => None,
        };
        let stretches = calibration.unwrap_or(Calibration::NONE).0;
        [
            stretches.map(f32::to_le_bytes).as_flattened(),
            &self.to_bytes(),
        ]
        .concat()
    }

    pub(super) fn from_practice_bytes(bytes: &[u8]) -> Option<Self> {
        let (narrow, rest) = bytes.split_first_chunk()?;
        let (beyond, file) = rest.split_first_chunk()?;
        let mut network = Self::from_bytes(file).ok()?;
        if let Architecture::General(general) = &mut network.0 {
            let stretches = [*narrow, *beyond].map(f32::from_le_bytes);
            Arc::get_mut(general)?.calibration = Some(Calibration(stretches));
        }
        Some(network)
    }

    /// The number of players that it was trained for.
    pub fn players(&self) -> usize {
        match &self.0 {
            Architecture::Cross(network) => network.seats(),
            Architecture::General(network) => network.setup.players(),
        }
    }

    /// Whether it knows the game of `setup`. What happens after the first place does not matter.
    pub fn check(&self, setup: &Setup) -> Result<(), NetworkError> {
        let is_for = |rules: &Rules| same_race(rules, setup.rules());
        let knows_rules = match &self.0 {
            Architecture::Cross(_) => [Preset::Basic, Preset::Classic]
                .iter()
                .any(|preset| is_for(&preset.rules(0, 0))),
            Architecture::General(network) => is_for(network.setup.rules()),
        };
        match (self.players(), setup.players()) {
            _ if !knows_rules => Err(NetworkError::OtherRules),
            (trained, players) if trained != players => {
                Err(NetworkError::OtherSeats { trained, players })
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn evaluation(&self) -> &dyn Evaluation {
        match &self.0 {
            Architecture::Cross(network) => &**network,
            Architecture::General(network) => &**network,
        }
    }
}

impl std::fmt::Debug for Network {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter
            .debug_struct("Network")
            .field("players", &self.players())
            .finish_non_exhaustive()
    }
}

/// The setup as a line of JSON, and then the weights.
fn read_general(body: &[u8]) -> Option<General> {
    let end = body.iter().position(|&byte| byte == b'\n')?;
    General::read(
        &serde_json::from_slice(&body[..end]).ok()?,
        &body[end + 1..],
    )
}

/// Whether the race for first place is the same under both.
pub(super) fn same_race(one: &Rules, other: &Rules) -> bool {
    let race = |rules: &Rules| {
        let mut race = rules.to_builder();
        (race.players, race.max_rolls) = (None, 0);
        race.switch(Switch::PlayOn, false);
        for square in &mut race.invented_squares {
            (square.title, square.picture, square.colour) = (None, None, None);
        }
        for piece in &mut race.invented_pieces {
            (piece.title, piece.picture, piece.colour) = (None, None, None);
        }
        race
    };
    race(one) == race(other)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Draft, Practice};

    #[test]
    fn a_kept_practice_keeps_its_calibration() {
        let setup = Draft::from_toml(b"track = 14")
            .unwrap()
            .setup(0, 2)
            .unwrap();
        let practice = Practice::of(&setup.with_practice(0.01)).unwrap();
        let file = practice.advance(|| false).unwrap();
        let Some(Network(Architecture::General(kept))) = Network::from_practice_bytes(file) else {
            panic!("a practice gives a general network");
        };
        assert_ne!(kept.calibration.unwrap().0, Calibration::NONE.0);
    }
}
