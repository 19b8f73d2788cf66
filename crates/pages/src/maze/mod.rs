//! White Lady: the gallery, and the page on which a maze is played, watched and edited.

pub mod editing;
pub mod gallery;
pub mod journey;
pub mod marks;
mod measures;
pub mod opened;
pub mod page;
mod panels;
mod picture;
pub mod report;
pub mod rules;
pub mod sheet;
#[cfg(test)]
mod tests;
pub mod walk;

pub use picture::{MazePicture, thumbnail};

/// What the store calls the game.
pub const GAME: &str = "maze";

/// The most columns, and the most rows, of a maze on the page.
pub const PAGE_MAZE_SIDE: usize = 256;

pub fn address(id: &str) -> String {
    format!("/maze/{id}")
}

crate::message_types!(
    "maze",
    podhradi_maze::Cell,
    podhradi_maze::Direction,
    podhradi_maze::Edit,
    podhradi_maze::Walls,
    editing::Answer,
    editing::Change,
    editing::Loaded,
    editing::Request,
    measures::Measures,
    sheet::Counter,
    sheet::Round,
    sheet::Sheet,
    walk::Request,
    walk::Walk,
);
