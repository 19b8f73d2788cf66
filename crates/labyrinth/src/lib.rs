//! The sliding-tile treasure game: rules, saves, an exact solver and computer players.
//!
//! [`Options`] are dealt into a [`Setup`], which starts a [`Labyrinth`]. A turn is two
//! [`Decision`]s, a push and then a walk, and each player sees only a [`View`].
//!
//! ```
//! use podhradi_game::{Chance, Game, Turn};
//! use podhradi_labyrinth::{Labyrinth, Options, RuleSet, Setup};
//!
//! let setup = Setup::deal(&Options::new(RuleSet::Classic, 2), 7)?;
//! let mut game = Labyrinth::start(&setup)?;
//! let mut player = Labyrinth::built_in("greedy").unwrap();
//! let mut chance = Chance::new(1);
//! while let Turn::Decide(seat) = game.turn() {
//!     let choice = player.choose(&game.view(Some(seat)), game.decisions(), &mut chance);
//!     game.decide(choice, &mut ())?;
//! }
//! let winner = game.winner().unwrap();
//! assert_eq!(game.view(None).score(winner), 12);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bitboard;
mod bits;
mod board;
#[cfg(test)]
mod conformance;
mod deal;
mod detour;
mod error;
mod event;
mod game;
mod guess;
mod hint;
mod moment;
mod options;
mod paths;
mod place;
mod players;
mod position;
mod push;
mod puzzle;
mod puzzle_generator;
mod question;
mod review;
mod save;
mod setup;
mod shown;
mod solver;
mod tile;
mod treasure;
mod view;

pub use board::Board;
pub use detour::Detour;
pub use error::{BoardError, SetupError};
pub use event::Event;
pub use game::Labyrinth;
pub use hint::Hint;
pub use moment::Moment;
pub use options::{Options, RuleSet};
pub use place::{Cell, Place};
pub use push::{Arrow, Decision, Move, Push};
pub use puzzle::Puzzle;
pub use review::{Miss, Review};
pub use save::{MAX_SAVE_BYTES, SaveError, SaveFault};
pub use setup::{Phase, Setup};
pub use shown::ShownPosition;
pub use solver::{Limit, Solver, Unsolved};
pub use tile::{Side, Tile};
pub use treasure::Treasure;
pub use view::{Target, View};
