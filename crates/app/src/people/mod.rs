//! The household's pages: how people get in, who is at a screen, and their scores.

pub mod groups;
pub mod guest_games;
pub mod joining;
pub mod list;
pub mod members;
pub mod own;
pub mod scores;
