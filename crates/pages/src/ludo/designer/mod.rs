//! The designer, where a board and its rules are invented and tried out at once.
//!
//! Each request brings the design, which lives in the page's address. The server keeps a copy
//! for its author.

mod boards;
mod forecast;
mod inventions;
mod page;
mod settings;
#[cfg(test)]
mod tests;
mod workbench;

use podhradi_ludo::RuleError;
use podhradi_model::Language;

use crate::language::LanguageExt;

pub use boards::{boards, sample, summary};
pub use forecast::forecast;
pub use page::{Update, page};

/// An error without the name of its key, for a place beside that key's control.
fn cause(error: &RuleError, language: Language) -> String {
    language.explain("ludo-fault", error)
}
