//! The page round a game in play, written once for Ludo and Labyrinth. A game brings a
//! [`TableGame`].

mod dialogs;
mod identity;
mod joining;
mod levels;
mod lobby;
mod moment;
mod notices;
mod page;
mod panels;
mod place;
mod seat_form;
mod seating;
mod sight;
mod snapshot;
mod stage;

pub use levels::{Level, Promotion};
pub use lobby::lobby;
pub use moment::Moment;
pub use place::{Occupant, Place, ScriptSource};
pub use seat_form::{Fields, SeatForm};
pub use seating::{Pace, Seating};
pub use sight::{Sight, Venue};
pub use snapshot::{Snapshot, UndoRequest};
pub use stage::{Region, Scene, TableGame};

/// The page of a stored game, which is also its guest link.
pub fn address(kind: &str, id: &str) -> String {
    format!("/{kind}/game/{id}")
}
