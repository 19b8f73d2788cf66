//! Ludo (Člověče, nezlob se!) with special pieces and squares, rule files and computer players.
//!
//! A [`Draft`] is a rule file as someone wrote it. Checking it gives [`Rules`], seating players
//! gives a [`Setup`], and a setup starts a game of [`Ludo`].
//!
//! ```
//! use podhradi_game::{Chance, Game, History, Turn};
//! use podhradi_ludo::{Draft, Ludo};
//!
//! let draft = Draft::from_toml(b"track = 20\nsquares = { 7 = 'cesspit' }")?;
//! let mut history = History::<Ludo>::new(draft.setup(0, 2)?, 42)?;
//! let mut player = Ludo::built_in("hunter").unwrap();
//! let mut chance = Chance::new(1);
//! loop {
//!     let game = history.game();
//!     match game.turn() {
//!         Turn::Roll(_) => history.roll(&mut ())?,
//!         Turn::Decide(_) => {
//!             let choice = player.choose(&game, game.decisions(), &mut chance);
//!             history.decide(choice, &mut ())?;
//!         }
//!         Turn::Over => break,
//!     }
//! }
//! assert!(history.game().winner().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Two numberings are used throughout. A *square* is a place on the track, from 1, the same for
//! everyone. A *position* is counted from its owner's start: 0 is the yard, 1 to
//! [`Rules::lap`] the track, and above that home. [`Setup::square_of`] turns one into the other.

mod abilities;
mod board;
mod decision;
mod event;
mod game;
mod move_result;
mod node;
mod piece;
mod players;
mod position;
mod question;
mod review;
mod rules;
mod save;
mod setup;
mod solve;
mod square;
mod stop;
#[cfg(test)]
mod tests;
mod toml_text;
mod trial;
mod turn_state;

pub use abilities::{Carry, PieceAbilities, SquareAbilities};
pub use decision::{Decision, Move};
pub use event::{AgainReason, DrawReason, Event, Obstacle};
pub use game::Ludo;
pub use move_result::MoveResult;
pub use piece::{Kind, Piece};
#[cfg(target_arch = "wasm32")]
pub use players::FETCH_NETWORK;
pub use players::{
    AdviceError, Adviser, Champion, Expert, Network, NetworkError, Practice, Training, Weights,
    WeightsError, training, winning_chances,
};
pub use position::{Position, PositionError};
pub use review::{Mistake, Performance, Review};
pub use rules::{
    Colour, Direction, Draft, Invention, Pairs, Picture, Preset, RuleError, RuleFault, Rules,
    RulesBuilder, Shape, Switch, Warning,
};
pub use save::SaveError;
pub use setup::Setup;
pub use solve::{Solution, Unsolvable};
pub use square::Square;
pub use stop::{Stop, StopReason};
pub use trial::Trial;
pub use turn_state::TurnState;

/// Changes with any change to this crate, so that a kept [`Practice`] or [`Review`] is not taken
/// for what another version would work out.
pub const FINGERPRINT: &str = env!("FINGERPRINT");
