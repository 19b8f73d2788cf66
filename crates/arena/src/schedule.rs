//! Who sits where, and with what luck, in each game of a run.

use podhradi_game::{Chance, MAX_SEATS, Seat};

/// A table is a set of entrants, held in the bits of a word.
pub(crate) const MAX_ENTRANTS: usize = u64::BITS as usize;

/// The entrant in each seat.
pub(crate) type SeatOrder = [usize; MAX_SEATS];

/// Goes round all the tables that the entrants can form, one rotation at each.
///
/// The tables come in families: a table, and those made by moving each of its entrants one
/// further down the list. Everybody plays equally often in a family, and the families are
/// shuffled, so a run that ends within a round is still a fair sample.
pub(crate) struct Schedule {
    /// In a gauntlet, who sits at every table.
    fixed: Option<usize>,
    /// Those who take turns at the other seats. A table's bits stand for them.
    field: Vec<usize>,
    seats: usize,
    seed: u64,
    /// Each family's first table, after the number of tables before it.
    families: Vec<(u64, u64)>,
    tables: u64,
    shares_luck: bool,
}

/// As many games as seats, on one board and with the same dice, each entrant in each seat once.
pub(crate) struct Rotation {
    index: u64,
    seed: u64,
    seats: usize,
    order: SeatOrder,
    shares_luck: bool,
}

impl Schedule {
    #[cfg(test)]
    pub(crate) fn new(entrants: usize, seats: usize, seed: u64) -> Self {
        Self::among(None, (0..entrants).collect(), seats, seed)
    }

    pub(crate) fn among(fixed: Option<usize>, field: Vec<usize>, seats: usize, seed: u64) -> Self {
        let (entrants, mut families) = (field.len(), Vec::new());
        each_table(
            entrants,
            seats - usize::from(fixed.is_some()),
            0,
            &mut |table| {
                let relatives = (1..=entrants).map(|steps| (steps, shift(table, steps, entrants)));
                // A family is listed once, under its least table.
                if let Some((size, relative)) = { relatives }.find(|&(_, other)| other <= table)
                    && relative == table
                {
                    families.push((size as u64, table));
                }
            },
        );
        Chance::new(seed).shuffle(&mut families);
        let mut tables = 0;
        for (size, _) in &mut families {
            tables += std::mem::replace(size, tables);
        }
        Self {
            fixed,
            field,
            seats,
            seed,
            families,
            tables,
            shares_luck: true,
        }
    }

    /// Without shared luck every game has its own board and dice, for bots that remember games.
    pub(crate) fn sharing_luck(self, shares_luck: bool) -> Self {
        Self {
            shares_luck,
            ..self
        }
    }

    /// How many games it takes for every table to play one rotation.
    pub(crate) fn games_in_round(&self) -> u64 {
        self.tables * self.seats as u64
    }

    pub(crate) fn rotation(&self, index: u64) -> Rotation {
        let place = index % self.tables;
        let family = self.families.partition_point(|&(first, _)| first <= place) - 1;
        let (first, table) = self.families[family];
        let mut table = shift(table, (place - first) as usize, self.field.len());
        let mut order = [self.fixed.unwrap_or_default(); MAX_SEATS];
        for entrant in &mut order[usize::from(self.fixed.is_some())..self.seats] {
            *entrant = self.field[table.trailing_zeros() as usize];
            table &= table - 1;
        }
        let seed = Chance::derive_seed(self.seed, index);
        // Rotating alone would keep everybody's neighbours, and it matters who is on one's heels.
        if index > 0 {
            Chance::new(seed).shuffle(&mut order[..self.seats]);
        }
        Rotation {
            index,
            seed,
            seats: self.seats,
            order,
            shares_luck: self.shares_luck,
        }
    }
}

impl Rotation {
    /// Counted from 1 through the whole run.
    pub(crate) fn game_number(&self, game: usize) -> u64 {
        self.index * self.seats as u64 + game as u64 + 1
    }

    pub(crate) fn board_seed(&self, game: usize) -> u64 {
        self.luck(0, game)
    }

    pub(crate) fn dice_seed(&self, game: usize) -> u64 {
        self.luck(1, game)
    }

    fn luck(&self, stream: u64, game: usize) -> u64 {
        let seed = Chance::derive_seed(self.seed, stream);
        match self.shares_luck {
            true => seed,
            false => Chance::derive_seed(seed, game as u64),
        }
    }

    /// A bot can read this seed, and `derive_seed` can be inverted. The generator's output cannot.
    pub(crate) fn bot_seed(&self, game: usize, seat: Seat) -> u64 {
        Chance::new(self.chance(game, seat).bits()).bits()
    }

    /// The chance that a player draws on. It has nothing to do with the dice or the deal.
    pub(crate) fn chance(&self, game: usize, seat: Seat) -> Chance {
        let stream = 2 + game * MAX_SEATS + seat;
        Chance::new(Chance::derive_seed(self.seed, stream as u64))
    }

    pub(crate) fn seating(&self, game: usize) -> SeatOrder {
        let mut seating = self.order;
        seating[..self.seats].rotate_left(game);
        seating
    }
}

fn each_table(entrants: usize, seats: usize, seated: u64, visit: &mut impl FnMut(u64)) {
    if seats == 0 {
        return visit(seated);
    }
    for entrant in seats - 1..entrants {
        each_table(entrant, seats - 1, seated | 1 << entrant, visit);
    }
}

fn shift(table: u64, steps: usize, entrants: usize) -> u64 {
    let shifted = u128::from(table) << steps;
    ((shifted | shifted >> entrants) & ((1 << entrants) - 1)) as u64
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn table(schedule: &Schedule, index: u64) -> BTreeSet<usize> {
        let seating = schedule.rotation(index).seating(0);
        seating[..schedule.seats].iter().copied().collect()
    }

    #[test]
    fn a_round_seats_every_possible_table_once() {
        for (entrants, seats, tables) in [(2, 2, 1), (4, 2, 6), (8, 4, 70), (64, 2, 2016)] {
            let schedule = Schedule::new(entrants, seats, 1);
            let seen: BTreeSet<_> = (0..tables).map(|index| table(&schedule, index)).collect();
            assert_eq!(seen.len() as u64, tables);
            assert!(seen.iter().all(|table| table.len() == seats));
            assert_eq!(schedule.games_in_round(), tables * seats as u64);
        }
    }

    #[test]
    fn a_run_that_ends_within_a_round_gives_everybody_about_as_many_games() {
        let schedule = Schedule::new(30, 4, 1);
        let mut rotations = [0; 30];
        for entrant in (0..250).flat_map(|index| table(&schedule, index)) {
            rotations[entrant] += 1;
        }
        let spread = rotations.iter().max().unwrap() - rotations.iter().min().unwrap();
        assert!(spread <= 4, "{rotations:?}");
    }

    #[test]
    fn a_rotation_puts_each_entrant_in_each_seat_once() {
        let rotation = Schedule::new(4, 4, 1).rotation(5);
        for seat in 0..4 {
            let seen: BTreeSet<_> = (0..4).map(|game| rotation.seating(game)[seat]).collect();
            assert_eq!(seen.len(), 4);
        }
    }

    #[test]
    fn neighbours_change_between_rotations() {
        let schedule = Schedule::new(4, 4, 1);
        let orders = (0..300).map(|index| schedule.rotation(index).seating(0));
        assert_eq!(orders.collect::<BTreeSet<_>>().len(), 24);
    }
}
