//! Stored tournaments, which the class's rounds are too, and their page.

pub mod handlers;
mod plan;
mod play;
mod running;

pub use running::Tournaments;
