/// A square of the track. [`Rules`](crate::Rules) know its name and its abilities, and the board
/// gives those their meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// A square that the rules invent, by its index among them in the order of their names.
    Invented(u8),
}

impl Square {
    /// The built-in squares that the `squares` key can place. Teleports have a key of their own.
    pub const PLACEABLE: &[Self] = &[
        Self::Cesspit,
        Self::Trampoline,
        Self::Bumper,
        Self::Hideout,
        Self::Upgrade,
    ];

    /// How many squares rules can invent.
    pub const MAX_INVENTED: usize = 8;

    /// How many squares there can be, all told.
    pub(crate) const COUNT: usize = Self::Invented(0).index() + Self::MAX_INVENTED;

    /// The name in rule files. For that of an invented square see
    /// [`RulesBuilder::square_name`](crate::RulesBuilder::square_name).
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
            Self::Invented(_) => &["invented"],
        }
    }

    /// Its index among the invented squares.
    pub fn slot(self) -> Option<usize> {
        match self {
            Self::Invented(slot) => Some(slot.into()),
            _ => None,
        }
    }

    /// Its place in a table of [`Square::COUNT`] entries.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        match self {
            Self::Plain => 0,
            Self::Cesspit => 1,
            Self::Trampoline => 2,
            Self::Bumper => 3,
            Self::Hideout => 4,
            Self::Upgrade => 5,
            Self::Teleport => 6,
            Self::Invented(slot) => 7 + slot as usize,
        }
    }
}
