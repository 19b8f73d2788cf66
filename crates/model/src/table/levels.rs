//! The five computer players that are made for people to play against.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(pub u8);

impl Level {
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];
    pub const USUAL: Self = Self(2);

    pub fn of_player(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.player() == name)
    }

    /// Its name among both games' built-in players.
    pub fn player(self) -> String {
        format!("level-{}", self.0)
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(usize::from(self.0)).copied()
    }
}

/// Somebody has beaten a level often enough to try the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Promotion {
    pub beaten: Level,
    pub wins: u32,
    pub next: Level,
}

impl Promotion {
    const WINS: u32 = 3;

    pub fn after(wins: u32, beaten: Level) -> Option<Self> {
        let next = beaten.next().filter(|_| wins >= Self::WINS)?;
        Some(Self { beaten, wins, next })
    }
}
