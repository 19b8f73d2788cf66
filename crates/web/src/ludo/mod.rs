//! Ludo's own handlers: its lobby and its designer.

pub mod designer;
pub mod lobby;

use podhradi_pages::ludo::{army, drawing, geometry, names, story};

pub use names::refuse_rules;
