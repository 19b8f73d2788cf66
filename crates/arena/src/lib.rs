//! Tournaments between strategies: pairing, statistics, bots and tuning.
//!
//! A [`Tournament`] seats [`Entrant`]s at [`Boards`] of any game and gives [`Standings`]. An
//! entrant is a built-in player, your own [`Player`](podhradi_game::Player), or a [`Bot`].
//!
//! ```
//! use podhradi_arena::{Boards, Cancel, Entrant, Tournament};
//! use podhradi_ludo::Preset;
//!
//! let entrants = ["leader", "random"].map(|name| Entrant::built_in(name).unwrap());
//! let boards = Boards::ludo(Preset::Basic.into(), 2);
//! let tournament = Tournament::new(entrants.to_vec(), boards)?.games(500).seed(7);
//! let standings = tournament.run(&Cancel::new(), |_so_far| {})?.standings;
//! assert!(standings.players[0].low > 0.5);
//! assert_eq!(standings.players[0].stronger_than, [1]);
//! # Ok::<(), podhradi_arena::TournamentError>(())
//! ```

mod boards;
mod bot;
mod cancel;
mod checkpoint;
mod entrant;
mod error;
pub mod games;
mod lengths;
mod question;
mod recorder;
mod referee;
mod run;
mod runner;
mod schedule;
mod seats;
mod standings;
mod statistics;
mod tally;
mod threads;
mod tournament;
mod trace;
mod trial;
mod tuning;
mod verdict;

pub use boards::Boards;
pub use bot::{
    Bot, BotFactory, Call, Clock, Ended, Fault, FaultReason, NewGame, Printed, Script, ScriptError,
    ScriptLanguage, SolverRun, TimeControl, printable,
};
pub use cancel::Cancel;
pub use checkpoint::Checkpoint;
pub use entrant::Entrant;
pub use error::TournamentError;
pub use games::{GameKind, KnownGame, UnknownGame};
pub use lengths::{GameLength, Lengths};
pub use question::Question;
pub use referee::play_out;
pub use run::Run;
pub use runner::GameRunner;
pub use standings::{Ending, FaultCount, Standing, Standings};
pub use statistics::{Duel, DuelVerdict, wilson_interval};
pub use tournament::{Results, Tournament};
pub use trace::Trace;
pub use tuning::{Estimate, Tuned, Tuning, TuningCheck};
pub use verdict::Verdict;
