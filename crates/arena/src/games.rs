//! The one list of the games that have seats.

use std::fmt;
use std::str::FromStr;

use podhradi_game::Game;
use serde::{Deserialize, Serialize};

/// `$d` is a dollar sign, which a macro cannot otherwise write into another macro.
macro_rules! games {
    ($d:tt $($library:ident::$game:ident),+ $(,)?) => {
        $(pub use $library::$game;)+

        /// A game as a value. It is written and read as its [`Game::NAME`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(into = "&str", try_from = "String")]
        pub enum GameKind {
            $(#[doc = concat!("[`", stringify!($game), "`]")] $game),+
        }

        impl GameKind {
            /// In the order in which they are offered.
            pub const ALL: &[Self] = &[$(Self::$game),+];
        }

        $(impl KnownGame for $game {
            const KIND: GameKind = GameKind::$game;
        })+

        /// Runs generic code for a [`GameKind`]: in the body, `G` is that game's type.
        ///
        /// ```
        /// use podhradi_arena::{GameKind, with_game};
        /// use podhradi_game::Game;
        ///
        /// let game: GameKind = "ludo".parse()?;
        /// assert!(with_game!(game, G => G::built_in("leader").is_some()));
        /// # Ok::<(), podhradi_arena::UnknownGame>(())
        /// ```
        #[macro_export]
        macro_rules! with_game {
            ($d kind:expr, $d alias:ident => $d body:expr) => {
                match $d kind {
                    $($crate::GameKind::$game => {
                        type $d alias = $crate::games::$game;
                        $d body
                    })+
                }
            };
        }
    };
}

games! { $
    podhradi_ludo::Ludo,
    podhradi_labyrinth::Labyrinth,
}

/// A game on the list.
pub trait KnownGame: Game {
    /// The value that stands for it.
    const KIND: GameKind;
}

/// A name that is not on the list.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no game `{0}`; choose {names}", names = GameKind::names().join(" or "))]
pub struct UnknownGame(pub String);

impl GameKind {
    /// Its [`Game::NAME`].
    pub fn name(self) -> &'static str {
        with_game!(self, G => G::NAME)
    }

    /// Its [`Game::PLAYERS`].
    pub fn players(self) -> &'static [&'static str] {
        with_game!(self, G => G::PLAYERS)
    }

    /// The names of all.
    pub fn names() -> Vec<&'static str> {
        Self::ALL.iter().map(|game| game.name()).collect()
    }
}

/// The first on the list.
impl Default for GameKind {
    fn default() -> Self {
        Self::ALL[0]
    }
}

impl FromStr for GameKind {
    type Err = UnknownGame;

    fn from_str(name: &str) -> Result<Self, UnknownGame> {
        let found = Self::ALL.iter().find(|game| game.name() == name);
        // Enough of it to show the slip.
        found
            .copied()
            .ok_or_else(|| UnknownGame(name.chars().take(40).collect()))
    }
}

impl TryFrom<String> for GameKind {
    type Error = UnknownGame;

    fn try_from(name: String) -> Result<Self, UnknownGame> {
        name.parse()
    }
}

impl From<GameKind> for &str {
    fn from(game: GameKind) -> Self {
        game.name()
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}
