use serde::{Deserialize, Serialize, Serializer};

/// A kind of piece. [`Rules`](crate::Rules) know its name and its abilities, an invented one's too.
// An invented kind has no index field: a kind must fit one byte of a piece, and saves use these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// May stop short of the roll.
    Helicopter,
    /// Moves exactly the roll.
    Normal,
    /// Captures what it passes over, and cannot be captured.
    Tank,
    /// The first piece that the rules invent.
    Invented1,
    /// The second piece that the rules invent.
    Invented2,
    /// The third piece that the rules invent.
    Invented3,
    /// The fourth piece that the rules invent.
    Invented4,
}

impl Kind {
    /// Every built-in kind.
    pub const ALL: &[Self] = &[Self::Normal, Self::Tank, Self::Helicopter];

    /// The kinds that rules can invent, in the order of their names.
    pub const INVENTED: &[Self] = &[
        Self::Invented1,
        Self::Invented2,
        Self::Invented3,
        Self::Invented4,
    ];

    /// How many kinds there can be, all told.
    pub(crate) const COUNT: usize = Self::ALL.len() + Self::INVENTED.len();

    /// The name in rule files and JSON. For an invented kind it is only that of its slot, as in a
    /// save: see [`RulesBuilder::kind_name`](crate::RulesBuilder::kind_name).
    pub fn name(self) -> &'static str {
        self.names()[0]
    }

    /// The name, then the Czech ones without their accents.
    pub(crate) fn names(self) -> &'static [&'static str] {
        match self {
            Self::Normal => &["normal", "normalni", "obycejna"],
            Self::Tank => &["tank"],
            Self::Helicopter => &["helicopter", "vrtulnik"],
            Self::Invented1 => &["invented1"],
            Self::Invented2 => &["invented2"],
            Self::Invented3 => &["invented3"],
            Self::Invented4 => &["invented4"],
        }
    }

    /// Its index in [`Kind::INVENTED`].
    pub(crate) fn slot(self) -> Option<usize> {
        (self as usize).checked_sub(Self::Invented1 as usize)
    }

    #[inline]
    pub(crate) fn bit(self) -> u8 {
        1 << self as u8
    }

    /// The kinds that have their [`Kind::bit`] in `bits`.
    pub(crate) fn among(bits: u8) -> impl Iterator<Item = Self> {
        let all = Self::ALL.iter().chain(Self::INVENTED).copied();
        all.filter(move |kind| kind.bit() & bits != 0)
    }
}

/// A piece. In JSON a normal one is just its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C, align(2))]
pub struct Piece {
    /// What it can do.
    pub kind: Kind,
    /// Its position: 0 is the yard, then come the track and home.
    pub at: u8,
}

impl Piece {
    /// A piece of this kind at a position.
    #[inline]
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
