//! Tournaments on a page.

mod contest;
pub mod handlers;
mod runs;

pub use contest::spare_cores;
pub use runs::Runs;
