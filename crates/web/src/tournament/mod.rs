//! Tournaments on a page.

mod contest;
pub mod handlers;
mod runs;

pub use runs::Runs;
