//! How many sit at a table when nobody says.

use podhradi_game::MAX_SEATS;
use podhradi_labyrinth::{Labyrinth, Options};
use podhradi_ludo::{Draft, Ludo};

use crate::Boards;

/// The table's size when the players do not fit at one.
const USUAL_SEATS: usize = 4;

impl Boards<Ludo> {
    /// The seats for a field of `entrants`: one for each if the board has room, or else as many as
    /// the rules were made for, or else the most up to four that it has room for.
    pub fn ludo_seats(draft: &Draft, entrants: usize) -> usize {
        let made_for = |seats| draft.rules(0, seats).ok()?.players();
        let fits = |&seats: &usize| {
            // Boards that are drawn for another number fit by luck, and not every time.
            let is_luck = draft.depends_on_seed() && made_for(seats) != Some(seats);
            !is_luck && draft.setup(0, seats).is_ok()
        };
        let everybody = Some(entrants).filter(|all| (2..=MAX_SEATS).contains(all));
        let most = entrants.clamp(2, USUAL_SEATS);
        (everybody.filter(fits))
            .or_else(|| made_for(most))
            .or_else(|| (2..=most).rev().find(fits))
            .unwrap_or(most)
    }
}

impl Boards<Labyrinth> {
    /// The seats for a field of `entrants`: one for each, up to four.
    pub fn labyrinth_seats(entrants: usize) -> usize {
        entrants.clamp(*Options::PLAYERS.start(), *Options::PLAYERS.end())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seats(rules: &str, entrants: usize) -> usize {
        Boards::ludo_seats(&Draft::from_toml(rules.as_bytes()).unwrap(), entrants)
    }

    #[test]
    fn everybody_sits_at_one_table_if_there_is_room() {
        assert_eq!(
            [2, 6, 7].map(|entrants| seats("track = 40", entrants)),
            [2, 6, 4]
        );
        assert_eq!([5, 9].map(|all| seats("base = 'wild'", all)), [5, 4]);
        assert_eq!([2, 3, 9].map(Boards::labyrinth_seats), [2, 3, 4]);
    }

    #[test]
    fn a_board_with_no_room_for_everybody_seats_as_many_as_it_was_made_for() {
        let second_start_is_taken = "squares = { 11 = 'cesspit' }";
        assert_eq!(
            seats(&format!("players = 2\n{second_start_is_taken}"), 4),
            2
        );
        assert_eq!(seats(second_start_is_taken, 4), 2);
        assert_eq!(seats("players = 3", 9), 3);
    }
}
