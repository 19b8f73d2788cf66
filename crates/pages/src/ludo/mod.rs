//! Ludo as it is drawn and told: the board, play at a table, the lobby and the rules.

pub mod army;
mod choices;
mod deeds;
pub mod designer;
mod die;
pub mod drawing;
pub mod geometry;
mod legend;
pub mod lobby;
mod memory;
pub mod names;
pub mod rules;
pub mod story;
mod table;
#[cfg(test)]
mod tests;
mod throw;
mod trail;
mod way;
