//! Who sits at a table, and what each may do there.

mod identity;
mod levels;
mod place;
mod seat_form;
mod seating;
mod snapshot;

pub use levels::{Level, Promotion};
pub use place::{Occupant, ScriptSource, TableSeat, members};
pub use seat_form::{Fields, SeatForm};
pub use seating::{FEWEST_PLAYERS, Pace, Seating};
pub use snapshot::{TablePosition, TableState, UndoRequest};
