//! Tournaments between strategies: pairing, statistics, outside bots and tuning.

mod bot;
mod cancel;

pub use bot::{Bot, BotCommand, CommandError, Fault, FaultReason};
pub use cancel::Cancel;
