//! The copies of the database that are kept beside it.

/// What a copy was kept before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Upgrade,
    Restore,
}

impl Occasion {
    pub const ALL: [Self; 2] = [Self::Upgrade, Self::Restore];

    pub fn name(self) -> &'static str {
        match self {
            Self::Upgrade => "upgrade",
            Self::Restore => "restore",
        }
    }
}

pub struct KeptCopy {
    /// The name of its file.
    pub name: String,
    pub occasion: Occasion,
    pub seconds_ago: i64,
    /// The names of the people in it who are no longer here.
    pub removed: Vec<String>,
}
