//! Ludo's own handlers: its lobby and its designer.

pub mod designer;
pub mod lobby;
