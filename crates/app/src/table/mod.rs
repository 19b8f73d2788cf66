//! A game in play, written once for Ludo and Labyrinth: seats, moves, undo, replay, computer
//! players and the live connection.

mod computer;
pub mod games;
mod guests;
mod list;
mod lobby;
mod next_game;
mod past;
mod play;
mod practice;
mod progress;
mod promotion;
pub mod review;
mod sandboxes;
pub mod saves;
mod seats;
pub mod sequels;
pub mod socket;
mod state;
mod tables;
mod undo;

pub use list::{all_games, latest_games, unfinished_game};
pub use tables::Tables;
