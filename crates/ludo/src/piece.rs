use serde::{Deserialize, Serialize, Serializer};

/// What a piece can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Kind {
    /// May stop short of the roll.
    Helicopter,
    /// Moves exactly the roll.
    Normal,
    /// Captures what it passes over, and cannot be captured.
    Tank,
}

impl Kind {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Normal, Self::Tank, Self::Helicopter];

    /// The name in rule files and JSON.
    pub fn name(self) -> &'static str {
        self.names()[0]
    }

    /// The name, then the Czech ones without their accents.
    pub(crate) fn names(self) -> &'static [&'static str] {
        match self {
            Self::Normal => &["normal", "normalni", "obycejna"],
            Self::Tank => &["tank"],
            Self::Helicopter => &["helicopter", "vrtulnik"],
        }
    }

    /// Whether nobody can capture it.
    pub(crate) fn is_armoured(self) -> bool {
        self == Self::Tank
    }

    /// Whether it captures the pieces that it passes over.
    pub(crate) fn crushes(self) -> bool {
        self == Self::Tank
    }

    /// Whether it may move less than the roll.
    pub(crate) fn stops_short(self) -> bool {
        self == Self::Helicopter
    }

    /// What it may become on an upgrade square.
    pub(crate) fn upgrades(self) -> &'static [Self] {
        match self {
            Self::Normal => &[Self::Helicopter, Self::Tank],
            _ => &[],
        }
    }
}

/// A piece. In JSON a normal one is just its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(C, align(2))]
pub struct Piece {
    /// What it can do.
    pub kind: Kind,
    /// Its position: 0 is the yard, then come the track and home.
    pub at: u8,
}

impl Piece {
    /// A piece of this kind at a position.
    pub const fn new(kind: Kind, at: u8) -> Self {
        Self { kind, at }
    }

    /// Orders pieces by position and then by kind, in one comparison.
    #[inline]
    pub(crate) fn rank(self) -> u16 {
        u16::from_le_bytes([self.kind as u8, self.at])
    }
}

impl Serialize for Piece {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Special {
            at: u8,
            kind: Kind,
        }
        match *self {
            Self {
                at,
                kind: Kind::Normal,
            } => at.serialize(serializer),
            Self { at, kind } => Special { at, kind }.serialize(serializer),
        }
    }
}
