//! The page round a game in play, written once for Ludo and Labyrinth. A game brings a
//! [`TableGame`].

pub mod seating;
mod stage;

pub use seating::{Place, Seating};
pub use stage::{Region, Scene, TableGame};
