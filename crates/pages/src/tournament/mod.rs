//! The tournament's form and results, and the report that the command line writes too.

pub mod charts;
mod form;
mod report;
mod results;
mod run_page;
mod verdict;
mod wording;

pub use form::lobby;
pub use report::tournament_report;
pub use results::ResultsView;
pub use run_page::TournamentView;
pub use wording::{fault_text, translate_label};
