//! All that Podhradí draws or words. It turns values into markup, and knows no request, socket,
//! database or async runtime.
//!
//! This crate serves the program alone and may change in any release.

#![allow(missing_docs)]

#[macro_use]
pub mod language;

pub mod art;
pub mod assets;
pub mod class;
pub mod daily;
pub mod game_list;
pub mod guide;
pub mod home;
pub mod labyrinth;
pub mod links;
pub mod ludo;
pub mod maze;
pub mod message_types;
pub mod motion;
pub mod page;
pub mod people;
pub mod person;
mod qr;
pub mod refusal;
pub mod review;
pub mod rules_page;
pub mod sharing;
pub mod sound;
pub mod spreadsheet;
pub mod standalone;
pub mod table;
pub mod tournament;
