//! The designer, where a board and its rules are invented and tried out at once.
//!
//! Each request brings the design, which lives in the page's address. The server keeps a copy
//! for its author.

mod boards;
mod design;
mod edit;
mod fitting;
mod forecast;
mod inventing;
mod inventions;
mod page;
mod sectors;
mod settings;
mod simulation;
#[cfg(test)]
mod tests;
mod workbench;

use podhradi_ludo::RuleError;

use crate::language::Language;
pub use boards::{Kept, boards};
pub use design::Design;
pub use edit::Edit;
pub use fitting::Fitting;
pub use forecast::forecast;
pub use inventing::Invented;
pub use page::{Update, page};
pub use simulation::Simulation;

/// An error without the name of its key, for a place beside that key's control.
fn cause(error: &RuleError, language: Language) -> String {
    language.explain("ludo-fault", error)
}
