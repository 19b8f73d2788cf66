//! What the games of Podhradí share: the [`Game`] trait, seeded [`Chance`] and one [`History`].
//!
//! A game is its setup plus its decisions and rolls. Undo, redo, replay, saves and the log all
//! come from that one [`Record`].
//!
//! ```
//! use podhradi_game::{Chance, Game, History, Turn};
//!
//! /// Plays any game to its end at random and names the winner.
//! fn play_out<G: Game>(setup: G::Setup) -> Result<Option<usize>, Box<dyn std::error::Error>> {
//!     let mut history = History::<G>::new(setup, 7)?;
//!     let mut chance = Chance::new(1);
//!     loop {
//!         match history.game().turn() {
//!             Turn::Roll(_) => history.roll(&mut ())?,
//!             Turn::Decide(_) => {
//!                 let choice = chance.below(history.game().decisions().len());
//!                 history.decide(choice, &mut ())?;
//!             }
//!             Turn::Over => return Ok(history.game().winner()),
//!         }
//!     }
//! }
//! ```

mod chance;
mod dice;
pub mod fuzz;
mod game;
mod history;
mod record;
mod save;
mod text;

pub use chance::Chance;
pub use dice::Dice;
pub use game::{Game, Illegal, Listener, MAX_SEATS, Player, Seat, Turn};
pub use history::History;
pub use record::{Record, ReplayError, Step};
pub use save::{Participant, Save, SaveFormat};
pub use text::decode_text;
