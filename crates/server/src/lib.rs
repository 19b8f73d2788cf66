//! The application's native shell: sockets, sharing, the data folder, threads and signals.
//!
//! ```no_run
//! use podhradi_server::{Server, ServerOptions};
//!
//! let server = Server::start(ServerOptions::new("podhradi-data"))?;
//! let address = server.links().address;
//! server.run(|| println!("{address}"), |links| println!("guests use {:?}", links.guests))?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// These macros panic on a closed pipe.
#![warn(clippy::print_stdout, clippy::print_stderr)]

mod adapters;
mod admission;
mod connection;
mod database;
mod exposure;
mod listener;
mod location;
mod maze;
mod options;
mod runtime;
mod sandbox;
mod server;
mod sharing;
mod signals;
mod start_error;
mod websocket;

use podhradi_model::limits;

pub use database::{back_up, read_backup, restore};
pub use exposure::Links;
pub use maze::store_maze;
pub use options::ServerOptions;
pub use server::Server;
pub use start_error::StartError;
