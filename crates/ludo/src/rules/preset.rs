use super::builder::classic;
use super::wild;
use crate::{Kind, Pairs, Rules, RulesBuilder, Shape, Square, Switch};

/// Rules that come with the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Preset {
    /// The family game.
    Classic,
    /// The same board with compulsory entering and one try, as in OpenSpiel's `maedn`.
    Basic,
    /// One road for all, with no entering and no second roll.
    Classroom,
    /// Drawn from a seed.
    Wild,
    /// What most of the world calls Ludo: a cross of 52 with lanes, blockades and three sixes.
    English,
    /// The English board as the phone apps play it, with safe squares and extra rolls.
    Stars,
    /// The family game in about five minutes: two pieces on a short ring.
    Quick,
}

impl Preset {
    /// Every preset.
    pub const ALL: &[Self] = &[
        Self::Classic,
        Self::Basic,
        Self::Classroom,
        Self::Wild,
        Self::English,
        Self::Stars,
        Self::Quick,
    ];

    /// The name in commands and rule files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Basic => "basic",
            Self::Classroom => "classroom",
            Self::Wild => "wild",
            Self::English => "english",
            Self::Stars => "stars",
            Self::Quick => "quick",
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
            Self::Wild => wild::draw(seed, players, None, None, None),
            Self::English => english(),
            Self::Stars => RulesBuilder {
                pairs: Pairs::Safe,
                squares: [1, 9, 14, 22, 27, 35, 40, 48]
                    .map(|at| (at, Square::Hideout))
                    .into(),
                switches: english().switches
                    | Switch::AgainOnCapture.bit()
                    | Switch::AgainOnGoal.bit(),
                ..english()
            },
            Self::Quick => RulesBuilder {
                track: 24,
                pieces: vec![Kind::Normal; 2],
                enter_on: vec![1, 6],
                ..classic()
            },
        })
    }
}

fn english() -> RulesBuilder {
    RulesBuilder {
        track: 52,
        starts: Some(4),
        lap: Some(51),
        lane: Some(5),
        pairs: Pairs::Block,
        switches: Switch::JumpInHome.bit() | Switch::ThreeSixes.bit(),
        ..classic()
    }
}
