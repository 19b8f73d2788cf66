//! Ludo's own handlers: its lobby and its designer.

pub mod boards;
pub mod designer;
pub mod lobby;
