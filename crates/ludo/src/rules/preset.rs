use std::collections::BTreeMap;

use super::wild;
use crate::{Direction, Kind, Rules, RulesBuilder, Shape, Switch};

/// Rules that come with the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// The family game.
    Classic,
    /// The same board with compulsory entering and one try, as in OpenSpiel's `maedn`.
    Basic,
    /// One road for all, with no entering and no second roll.
    Classroom,
    /// Drawn from a seed.
    Wild,
}

impl Preset {
    /// Every preset.
    pub const ALL: &[Self] = &[Self::Classic, Self::Basic, Self::Classroom, Self::Wild];

    /// The name in commands and rule files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Basic => "basic",
            Self::Classroom => "classroom",
            Self::Wild => "wild",
        }
    }

    /// The preset called `name`, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|preset| preset.name().eq_ignore_ascii_case(name))
    }

    /// Its rules. Only `wild` heeds `seed` and `players`, which it holds to 2 to 6.
    pub fn rules(self, seed: u64, players: usize) -> Rules {
        Rules(match self {
            Self::Classic => classic(),
            Self::Basic => RulesBuilder {
                switches: Switch::JumpInHome.bit()
                    | Switch::MustEnter.bit()
                    | Switch::MustClearStart.bit(),
                ..classic()
            },
            Self::Classroom => RulesBuilder {
                shape: Shape::Line,
                track: 38,
                again_on: Vec::new(),
                switches: Switch::CaptureOwn.bit() | Switch::MayPass.bit(),
                ..classic()
            },
            Self::Wild => wild::draw(seed, players, None, None),
        })
    }
}

pub(super) fn classic() -> RulesBuilder {
    RulesBuilder {
        shape: Shape::Ring,
        track: 40,
        players: None,
        pieces: vec![Kind::Normal; 4],
        squares: BTreeMap::new(),
        teleports: Vec::new(),
        die: (1..=6).collect(),
        enter_on: vec![6],
        again_on: vec![6],
        direction: Direction::Forward,
        switches: Switch::JumpInHome.bit() | Switch::ThreeTries.bit(),
        max_rolls: 20_000,
    }
}
