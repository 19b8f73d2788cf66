//! What squares and pieces are made of, the built-in ones and the invented ones alike.

use crate::{Kind, Square};

/// What a square does to a piece that comes to it by a roll or a rebound. The abilities act in the
/// order of the fields.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SquareAbilities {
    /// It holds any pieces, and none is captured here.
    pub shelter: bool,
    /// Opponents within so many squares are captured.
    pub blast: u8,
    /// Where it sends the piece.
    pub carry: Option<Carry>,
    /// What a normal piece may become.
    pub becomes: Vec<Kind>,
    /// It gives another roll.
    pub again: bool,
    /// The owner misses so many turns.
    pub miss: u8,
}

/// Where a square sends a piece. One that may not land there stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Carry {
    /// So many positions towards home, or back. The square that it comes to does not act.
    By(i8),
    /// To the square with this number, which does not act.
    To(u8),
    /// To the other end of a teleport. No invention has this.
    Partner,
    /// Against its last movement by half of that, where it lands anew. No invention has this.
    Rebound,
    /// Back to its yard. No invention has this.
    ToYard,
}

/// What a piece can do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PieceAbilities {
    /// It captures what it passes over.
    pub crushes: bool,
    /// It cannot be captured or landed on.
    pub armoured: bool,
    /// It may move less than the roll.
    pub stops_short: bool,
    /// It may go either way, whatever the roll's sign and the direction rule.
    pub both_ways: bool,
    /// Where its move ends on the track, opponents within so many squares are captured.
    pub blast: u8,
}

/// The furthest that a blast reaches.
pub(crate) const MAX_BLAST: u8 = 3;
/// The furthest that `move` carries.
pub(crate) const MAX_CARRY: i8 = 12;
/// The most turns that a square costs.
pub(crate) const MAX_MISS: u8 = 3;

impl Square {
    pub(crate) fn built_in(self) -> SquareAbilities {
        let mut abilities = SquareAbilities::default();
        match self {
            Self::Cesspit => abilities.carry = Some(Carry::ToYard),
            Self::Trampoline => abilities.again = true,
            Self::Bumper => abilities.carry = Some(Carry::Rebound),
            Self::Hideout => abilities.shelter = true,
            Self::Upgrade => abilities.becomes = vec![Kind::Helicopter, Kind::Tank],
            Self::Teleport => abilities.carry = Some(Carry::Partner),
            Self::Plain | Self::Invented(_) => {}
        }
        abilities
    }
}

impl Kind {
    pub(crate) fn built_in(self) -> PieceAbilities {
        PieceAbilities {
            crushes: self == Self::Tank,
            armoured: self == Self::Tank,
            stops_short: self == Self::Helicopter,
            ..PieceAbilities::default()
        }
    }
}
