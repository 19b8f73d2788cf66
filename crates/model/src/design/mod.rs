//! A Ludo board in the making, its edits, and the games that try it out.

mod document;
mod edit;
mod emblems;
mod fitting;
mod inventing;
mod sectors;
mod simulation;

pub use document::{Design, StoredDesign};
pub use edit::DesignEdit;
pub use emblems::{namesake, piece_emblem, square_emblem};
pub use fitting::{Fitting, Misfit, has_room, is_start, partner};
pub use inventing::{Group, Invented};
pub use sectors::Sectors;
pub use simulation::{Interval, MOST_ROLLS, PLAYERS, SimulatedEnding, Simulation};
