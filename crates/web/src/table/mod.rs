//! A game in play, written once for Ludo and Labyrinth: seats, moves, undo, replay, computer
//! players, the live connection and the page round the board. A game brings a [`TableGame`].

mod computer;
mod dialogs;
mod list;
mod lobby;
mod moment;
mod open_tables;
mod page;
mod panels;
mod play;
mod qr;
mod routes;
mod seat_form;
mod seats;
mod sight;
mod socket;
mod state;
mod undo;

pub use list::game_list;
pub use lobby::lobby;
pub use open_tables::OpenTables;
use podhradi_pages::table::seating;
pub use podhradi_pages::table::{Place, Region, Scene, Seating, TableGame};
pub use routes::{for_everyone, for_the_host};
pub use seat_form::{Fields, SeatForm};
pub use state::create;

/// The page of a stored game, which is also its guest link.
pub fn address(kind: &str, id: &str) -> String {
    format!("/{kind}/game/{id}")
}
