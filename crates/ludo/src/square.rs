/// A square of the track. It knows only what it can hold: the board gives it its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Square {
    /// Does nothing.
    Plain,
    /// Sends the piece back to its yard.
    Cesspit,
    /// Gives another roll.
    Trampoline,
    /// Throws the piece back by half of its last movement.
    Bumper,
    /// Holds any pieces, and none is captured here.
    Hideout,
    /// Lets a normal piece become another kind.
    Upgrade,
    /// Moves the piece to its partner: see [`Rules::teleports`](crate::Rules::teleports).
    Teleport,
}

impl Square {
    /// What the `squares` key of a rule file can place. Teleports have a key of their own.
    pub const PLACEABLE: &[Self] = &[
        Self::Cesspit,
        Self::Trampoline,
        Self::Bumper,
        Self::Hideout,
        Self::Upgrade,
    ];

    /// The name in rule files.
    pub fn name(self) -> &'static str {
        self.names()[0]
    }

    /// The name, then the Czech ones without their accents.
    pub(crate) fn names(self) -> &'static [&'static str] {
        match self {
            Self::Plain => &["plain", "obycejne"],
            Self::Cesspit => &["cesspit", "zumpa"],
            Self::Trampoline => &["trampoline", "trampolina"],
            Self::Bumper => &["bumper", "naraznik"],
            Self::Hideout => &["hideout", "schovka"],
            Self::Upgrade => &["upgrade", "vylepseni"],
            Self::Teleport => &["teleport"],
        }
    }

    /// Whether it holds any number of pieces, rather than one.
    pub(crate) fn holds_many(self) -> bool {
        self == Self::Hideout
    }
}
