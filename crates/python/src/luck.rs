//! A game's dice, in a form that can be pickled, and the seeds that stem from its own.

use std::sync::atomic::{AtomicU64, Ordering};

use podhradi_game::{Chance, Dice, Game, MAX_SEATS, Seat, Turn};
use serde::{Deserialize, Serialize};

/// The streams of a seed, beyond those of the dice and the players.
const CLONES: u64 = u64::MAX;
const CHOSEN_CLONE: u64 = u64::MAX - 1;
const CARDS: u64 = u64::MAX - 2;
const SEAT: u64 = u64::MAX - 3;

#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "Drawn", into = "Drawn")]
pub struct Luck {
    drawn: Drawn,
    dice: Dice,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Drawn {
    seed: u64,
    rolls: [u32; MAX_SEATS],
    /// Rolls and decisions.
    steps: u64,
}

impl From<Drawn> for Luck {
    fn from(drawn: Drawn) -> Self {
        let mut dice = Dice::new(drawn.seed);
        for (seat, &rolls) in drawn.rolls.iter().enumerate() {
            (0..rolls).for_each(|_| _ = dice.roll(seat, &[0]));
        }
        Self { drawn, dice }
    }
}

impl From<Luck> for Drawn {
    fn from(luck: Luck) -> Self {
        luck.drawn
    }
}

impl Luck {
    pub fn new(seed: u64) -> Self {
        let (rolls, steps) = ([0; MAX_SEATS], 0);
        Drawn { seed, rolls, steps }.into()
    }

    /// The rolls to come from another seed, just as a save with that seed would have them.
    pub fn reseeded(&self, seed: u64) -> Self {
        Drawn { seed, ..self.drawn }.into()
    }

    #[inline]
    pub fn roll(&mut self, seat: Seat, die: &[i8]) -> i8 {
        self.drawn.rolls[seat] += 1;
        self.drawn.steps += 1;
        self.dice.roll(seat, die)
    }

    /// Plays a decision that is known to be legal.
    #[inline]
    pub fn decide<G: Game>(&mut self, game: &mut G, choice: usize) {
        game.decide(choice, &mut ()).expect("it is legal");
        self.drawn.steps += 1;
    }

    /// Rolls until somebody has to decide, and tells who. `None` once the game is over.
    #[inline]
    pub fn advance<G: Game>(&mut self, game: &mut G) -> Option<Seat> {
        while let Turn::Roll(seat) = game.turn() {
            let face = self.roll(seat, game.die());
            game.roll(face, &mut ()).expect("the die has this face");
        }
        game.turn().seat()
    }

    /// For a player's own chance at this step.
    pub fn seed_here(&self) -> u64 {
        Chance::derive_seed(self.drawn.seed, MAX_SEATS as u64 + self.drawn.steps)
    }

    /// For dealing the cards that a clone with this luck cannot see.
    pub fn seed_of_cards(&self) -> u64 {
        Chance::derive_seed(self.drawn.seed, CARDS)
    }

    pub fn any_seat(&self, seats: usize) -> Seat {
        Chance::new(Chance::derive_seed(self.drawn.seed, SEAT)).below(seats)
    }
}

/// Counts the clones of a game or a batch, so that each gets other luck.
#[derive(Default, Serialize, Deserialize)]
pub struct Clones {
    count: AtomicU64,
    /// The process that drew the seed, unless the caller chose it. Workers must not share that one.
    drawn_by: Option<u32>,
}

impl Clones {
    pub fn new(is_seeded: bool) -> Self {
        Self {
            count: 0.into(),
            drawn_by: (!is_seeded).then(std::process::id),
        }
    }

    pub fn is_seeded(&self) -> bool {
        self.drawn_by.is_none()
    }

    /// Whether this is a worker's copy of something that was given no seed.
    pub fn is_inherited(&self) -> bool {
        self.drawn_by
            .is_some_and(|drawer| drawer != std::process::id())
    }

    /// A `chosen` seed is mixed with the original's, which may have been chosen as the same number.
    pub fn next_seed(&self, original: u64, chosen: Option<u64>) -> u64 {
        let Some(chosen) = chosen else {
            let worker = if self.is_inherited() {
                std::process::id()
            } else {
                0
            };
            let nth = self.count.fetch_add(1, Ordering::Relaxed);
            return [CLONES, worker.into(), nth]
                .into_iter()
                .fold(original, Chance::derive_seed);
        };
        Chance::derive_seed(Chance::derive_seed(original, CHOSEN_CLONE), chosen)
    }
}

impl Clone for Clones {
    fn clone(&self) -> Self {
        Self {
            count: self.count.load(Ordering::Relaxed).into(),
            drawn_by: self.drawn_by,
        }
    }
}
