//! How guests get to a table.

use maud::Markup;

use super::{Sight, TableGame};
use crate::sharing::{self, Sharing};

impl<G: TableGame> Sight<'_, G> {
    pub fn invitation(&self, sharing: &Sharing) -> Markup {
        sharing::panel(sharing, &self.address(), self.language)
    }
}
