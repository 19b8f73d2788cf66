//! Tournaments between strategies: pairing, statistics, outside bots and tuning.

mod boards;
mod bot;
mod cancel;
mod entrant;
mod error;
mod lengths;
mod referee;
mod run;
mod schedule;
mod standings;
mod statistics;
mod table;
mod tally;
mod tournament;

pub use boards::Boards;
pub use bot::{Bot, BotCommand, CommandError, Fault, FaultReason};
pub use cancel::Cancel;
pub use entrant::Entrant;
pub use error::TournamentError;
pub use lengths::{GameLength, Lengths};
pub use standings::{Ending, FaultCount, Standing, Standings};
pub use statistics::{Duel, DuelVerdict};
pub use tournament::{Results, Tournament};
