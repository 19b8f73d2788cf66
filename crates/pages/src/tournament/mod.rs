//! The tournament's form and results, and the report that the command line writes too.

pub mod charts;
mod form;
mod report;
mod results;
mod run_page;
mod settings;
mod verdict;
mod wording;

pub use form::lobby;
pub use report::{report_with_rules, tournament_report};
pub use results::Results;
pub use run_page::{Glimpse, Progress};
pub use settings::{OWN_RULES, Settings, chosen_game};
pub use wording::{fault_text, translate_label};
