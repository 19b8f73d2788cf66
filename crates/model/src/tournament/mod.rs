//! A tournament that is set up on the page.

mod progress;
mod settings;

pub use progress::TournamentProgress;
pub use settings::{MOST_COPIES, OWN_RULES, TournamentOffer, TournamentSettings, chosen_game};
