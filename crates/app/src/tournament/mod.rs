//! Stored tournaments, which the class's rounds are too, and their page.

mod contest;
pub mod handlers;
mod play;
mod running;

pub use running::Tournaments;
