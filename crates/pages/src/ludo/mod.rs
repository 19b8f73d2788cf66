//! Ludo as it is drawn and told: the board, play at a table, the lobby and the rules.

mod animation;
mod army;
mod choices;
pub mod designer;
mod die;
mod drawing;
pub mod gallery;
mod geometry;
mod legend;
mod links;
pub mod lobby;
mod looks;
mod memory;
pub mod names;
mod piece_effects;
mod review;
pub mod rules;
mod scenery;
mod shapes;
pub(crate) mod story;
mod table;
#[cfg(test)]
mod tests;
mod throw;
mod trail;
mod way;
