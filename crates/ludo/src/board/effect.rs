use crate::{Carry, Kind, SquareAbilities};

/// A square's abilities in a form that is cheap to copy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Effect {
    pub(crate) shelter: bool,
    pub(crate) blast: u8,
    pub(crate) carry: Option<Carry>,
    /// A [`Kind::bit`] for each.
    pub(crate) becomes: u8,
    pub(crate) again: bool,
    pub(crate) miss: u8,
}

impl From<SquareAbilities> for Effect {
    fn from(abilities: SquareAbilities) -> Self {
        Self {
            shelter: abilities.shelter,
            blast: abilities.blast,
            carry: abilities.carry,
            becomes: abilities.becomes.into_iter().map(Kind::bit).sum(),
            again: abilities.again,
            miss: abilities.miss,
        }
    }
}
