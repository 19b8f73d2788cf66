//! White Lady's handlers: the gallery, and a maze that is played, watched and edited.

pub mod editing;
pub mod gallery;
mod opened;
pub mod showing;
pub mod sources;
pub mod walk;
