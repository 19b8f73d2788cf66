//! The named choices of a rule file.

/// The form of the board: the `board` key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// A shared loop, with a start and a home lane for each player.
    Ring,
    /// One shared road to one goal.
    Line,
}

impl Shape {
    /// Every shape.
    pub const ALL: &[Self] = &[Self::Ring, Self::Line];

    /// The name in rule files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ring => "ring",
            Self::Line => "line",
        }
    }
}

/// Which way a roll moves a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Forward, or back on a negative face.
    Forward,
    /// Back on odd and on negative faces.
    OddBack,
    /// Either way, whatever the sign.
    Choose,
}

impl Direction {
    /// Every direction rule.
    pub const ALL: &[Self] = &[Self::Forward, Self::OddBack, Self::Choose];

    /// The name in rule files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Forward => "forward",
            Self::OddBack => "odd_back",
            Self::Choose => "choose",
        }
    }

    /// The movement for a rolled value. Under `choose` it is the forward one.
    pub(crate) fn step(self, value: i16) -> i16 {
        match self {
            Self::OddBack if value % 2 != 0 => -value.abs(),
            Self::Forward | Self::OddBack => value,
            Self::Choose => value.abs(),
        }
    }
}

/// Whether a player's pieces may share a square of the track, and what two of them do there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pairs {
    /// They may not.
    None,
    /// They cannot be captured, and an opponent may land beside them.
    Safe,
    /// They cannot be captured, and no opponent may land on them or pass them.
    Block,
}

impl Pairs {
    /// Every rule for pairs.
    pub const ALL: &[Self] = &[Self::None, Self::Safe, Self::Block];

    /// The name in rule files.
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Safe => "safe",
            Self::Block => "block",
        }
    }
}

/// A house rule that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Switch {
    /// With pieces waiting in the yard, the piece on the start moves if it can.
    MustClearStart,
    /// A piece enters if it can.
    MustEnter,
    /// A move that captures an opponent comes before others.
    MustCapture,
    /// A piece may pass its fellows in the home lane.
    JumpInHome,
    /// A piece on its own start cannot be captured.
    SafeStarts,
    /// A piece may land on one of its own side, and captures it.
    CaptureOwn,
    /// A piece that crushes does not run over its own side.
    TankSparesOwn,
    /// A player may decline to move.
    MayPass,
    /// A player with nothing to move has three rolls to enter.
    ThreeTries,
    /// A six that does not enter is added to the next roll.
    SumSixes,
    /// The game goes on after the win, for the other places.
    PlayOn,
    /// Capturing an opponent gives another roll.
    AgainOnCapture,
    /// Finishing a piece gives another roll.
    AgainOnGoal,
    /// The third face of `again_on` in a row is not played, and the turn ends.
    ThreeSixes,
}

impl Switch {
    /// Every switch.
    pub const ALL: &[Self] = &[
        Self::MustClearStart,
        Self::MustEnter,
        Self::MustCapture,
        Self::JumpInHome,
        Self::SafeStarts,
        Self::CaptureOwn,
        Self::TankSparesOwn,
        Self::MayPass,
        Self::ThreeTries,
        Self::SumSixes,
        Self::PlayOn,
        Self::AgainOnCapture,
        Self::AgainOnGoal,
        Self::ThreeSixes,
    ];

    /// The key in rule files.
    pub fn name(self) -> &'static str {
        match self {
            Self::MustClearStart => "must_clear_start",
            Self::MustEnter => "must_enter",
            Self::MustCapture => "must_capture",
            Self::JumpInHome => "jump_in_home",
            Self::SafeStarts => "safe_starts",
            Self::CaptureOwn => "capture_own",
            Self::TankSparesOwn => "tank_spares_own",
            Self::MayPass => "may_pass",
            Self::ThreeTries => "three_tries",
            Self::SumSixes => "sum_sixes",
            Self::PlayOn => "play_on",
            Self::AgainOnCapture => "again_on_capture",
            Self::AgainOnGoal => "again_on_goal",
            Self::ThreeSixes => "three_sixes",
        }
    }

    /// Whether a line ignores it.
    pub fn is_ring_only(self) -> bool {
        matches!(
            self,
            Self::MustClearStart | Self::MustEnter | Self::SafeStarts
        )
    }

    #[inline]
    pub(crate) const fn bit(self) -> u16 {
        1 << self as u16
    }
}
