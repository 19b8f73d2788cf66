use serde::{Deserialize, Deserializer, Serialize, de};

/// One of the 24 treasures, or the card that shows it. In JSON it is its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Treasure(u8);

impl Treasure {
    /// How many different treasures there are.
    pub const COUNT: usize = 24;

    /// The treasure with this id, if it is below [`Treasure::COUNT`].
    pub fn new(id: usize) -> Option<Self> {
        (id < Self::COUNT).then_some(Self(id as u8))
    }

    /// Every treasure, in order of id.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// A number below [`Treasure::COUNT`].
    pub fn id(self) -> usize {
        usize::from(self.0)
    }
}

impl<'de> Deserialize<'de> for Treasure {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = usize::deserialize(deserializer)?;
        Self::new(id).ok_or_else(|| de::Error::custom(format!("there is no treasure {id}")))
    }
}
