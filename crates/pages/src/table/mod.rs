//! The page round a game in play, written once for Ludo and Labyrinth. A game brings a
//! [`TableGame`].

mod dialogs;
mod invitation;
mod lobby;
mod moment;
mod page;
mod panels;
mod seat_form;
pub mod seating;
mod sight;
mod snapshot;
mod stage;

pub use crate::sharing::Sharing;
pub use lobby::lobby;
pub use moment::Moment;
pub use seat_form::{Fields, SeatForm};
pub use seating::{Place, Seating};
pub use sight::Sight;
pub use snapshot::{Snapshot, UndoRequest};
pub use stage::{Region, Scene, TableGame};

/// The page of a stored game, which is also its guest link.
pub fn address(kind: &str, id: &str) -> String {
    format!("/{kind}/game/{id}")
}
