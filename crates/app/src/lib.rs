//! The application: its routes, people, tables, class and store, as an `axum` router.
//!
//! It opens no socket, starts no thread or process, and reads no clock. A [`shell`] does those, so
//! the same code can run in the program and in a browser.

// These macros panic on a closed pipe.
#![warn(clippy::print_stdout, clippy::print_stderr)]

#[macro_use]
extern crate podhradi_pages;

mod access;
mod app;
mod assets;
mod backups;
mod bots;
mod class;
mod files;
mod home;
mod household;
mod jobs;
mod labyrinth;
mod links;
mod live;
mod ludo;
mod maze;
mod mutex;
mod people;
mod puzzle;
mod rejection;
mod routes;
mod service;
pub mod shell;
mod store;
mod table;
mod token;
mod tournament;
mod visitor;

use podhradi_model::limits;

pub use maze::sources::store_maze;
pub use routes::{Audience, addresses};
pub use service::Service;
pub use store::backup::{Backup, BadBackup};
pub use store::copies::copy_name;
pub use store::{Store, StoreError, migrate, refuse_newer, settings};
pub use visitor::SetCookie;
