//! The server and store of Podhradí.
//!
//! ```no_run
//! use podhradi_web::{Options, Server};
//!
//! let server = Server::start(Options::new("podhradi-data"))?;
//! println!("{}", server.links().address);
//! server.run(|links| println!("guests use {:?}", links.guests));
//! # Ok::<(), podhradi_web::StartError>(())
//! ```

// These macros panic on a closed pipe.
#![warn(clippy::print_stdout, clippy::print_stderr)]

#[macro_use]
extern crate podhradi_pages;

mod access;
mod app;
mod assets;
mod bots;
mod class;
mod exports;
mod files;
mod home;
mod household;
mod labyrinth;
mod ludo;
mod maze;
mod mutex;
mod names;
mod people;
mod rejection;
mod routes;
mod searches;
mod server;
mod start_error;
mod store;
mod table;
mod token;
mod tournament;
mod visitor;

use podhradi_pages::limits;

pub use access::Links;
pub use exports::{MazePicture, tournament_report};
// For the test that walks them all.
#[doc(hidden)]
pub use routes::{Audience, addresses};
pub use server::{Options, Server};
pub use start_error::StartError;
// For `podhradi maze open`.
#[doc(hidden)]
pub use {maze::sources::store_maze, podhradi_pages::maze::PAGE_MAZE_SIDE};
