//! A game in play, written once for Ludo and Labyrinth: seats, moves, undo, replay, computer
//! players and the live connection.

mod computer;
pub mod games;
mod list;
mod lobby;
mod play;
mod seats;
mod socket;
mod state;
mod tables;
mod undo;

pub use list::{all_games, game_list};
pub use lobby::lobby;
use podhradi_pages::table::{
    Moment, Place, Seating, Sharing, Sight, Snapshot, TableGame, UndoRequest, address, seating,
};
pub use socket::connect;
pub use state::create;
pub use tables::Tables;
