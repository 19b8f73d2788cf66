use crate::{Carry, Kind, SquareAbilities};

/// A square of the track. [`Rules`](crate::Rules) know its name and its abilities, and the board
/// gives those their meaning.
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
    /// The first square that the rules invent.
    Invented1,
    /// The second square that the rules invent.
    Invented2,
    /// The third square that the rules invent.
    Invented3,
    /// The fourth square that the rules invent.
    Invented4,
    /// The fifth square that the rules invent.
    Invented5,
    /// The sixth square that the rules invent.
    Invented6,
    /// The seventh square that the rules invent.
    Invented7,
    /// The eighth square that the rules invent.
    Invented8,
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

    /// The squares that rules can invent, in the order of their names.
    pub const INVENTED: &[Self] = &[
        Self::Invented1,
        Self::Invented2,
        Self::Invented3,
        Self::Invented4,
        Self::Invented5,
        Self::Invented6,
        Self::Invented7,
        Self::Invented8,
    ];

    /// How many squares there can be, all told.
    pub(crate) const COUNT: usize = Self::Invented1 as usize + Self::INVENTED.len();

    /// The name in rule files. For an invented square it is only that of its slot: see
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
            Self::Invented1 => &["invented1"],
            Self::Invented2 => &["invented2"],
            Self::Invented3 => &["invented3"],
            Self::Invented4 => &["invented4"],
            Self::Invented5 => &["invented5"],
            Self::Invented6 => &["invented6"],
            Self::Invented7 => &["invented7"],
            Self::Invented8 => &["invented8"],
        }
    }

    /// Its index in [`Square::INVENTED`].
    pub(crate) fn slot(self) -> Option<usize> {
        (self as usize).checked_sub(Self::Invented1 as usize)
    }

    pub(crate) fn built_in(self) -> SquareAbilities {
        let mut abilities = SquareAbilities::default();
        match self {
            Self::Cesspit => abilities.carry = Some(Carry::ToYard),
            Self::Trampoline => abilities.again = true,
            Self::Bumper => abilities.carry = Some(Carry::Rebound),
            Self::Hideout => abilities.shelter = true,
            Self::Upgrade => abilities.becomes = vec![Kind::Helicopter, Kind::Tank],
            Self::Teleport => abilities.carry = Some(Carry::Partner),
            _ => {}
        }
        abilities
    }
}
