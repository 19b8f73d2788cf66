//! The server, store, pages and pictures of Podhradí.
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
mod language;

mod app;
mod art;
mod assets;
mod files;
mod home;
mod labyrinth;
mod limits;
mod ludo;
mod maze;
mod motion;
mod page;
mod refusal;
mod routes;
mod rules_page;
mod searches;
mod server;
mod store;
mod table;
mod token;
mod tournament;
mod visitor;

pub use maze::MazePicture;
// For `podhradi maze open`.
#[doc(hidden)]
pub use maze::{PAGE_MAZE_SIDE, store_maze};
pub use server::{Links, Options, Server, StartError};
pub use tournament::tournament_report;
