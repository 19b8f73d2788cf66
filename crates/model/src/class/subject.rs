//! What a pupil writes code for.

use std::fmt;
use std::str::FromStr;

use podhradi_arena::{GameKind, UnknownGame};

use crate::maze;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    /// A bot.
    Game(GameKind),
    /// A solver for White Lady.
    Maze,
}

impl Subject {
    /// In the order in which they are offered.
    pub fn all() -> impl Iterator<Item = Self> {
        let games = GameKind::ALL.iter().copied().map(Self::Game);
        games.chain([Self::Maze])
    }

    /// In addresses, messages' keys and the store.
    pub fn name(self) -> &'static str {
        self.game().map_or(maze::GAME, GameKind::name)
    }

    pub fn game(self) -> Option<GameKind> {
        match self {
            Self::Game(game) => Some(game),
            Self::Maze => None,
        }
    }
}

impl From<GameKind> for Subject {
    fn from(game: GameKind) -> Self {
        Self::Game(game)
    }
}

impl PartialEq<GameKind> for Subject {
    fn eq(&self, game: &GameKind) -> bool {
        self.game() == Some(*game)
    }
}

impl FromStr for Subject {
    type Err = UnknownGame;

    fn from_str(name: &str) -> Result<Self, UnknownGame> {
        match name {
            maze::GAME => Ok(Self::Maze),
            game => game.parse().map(Self::Game),
        }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}
