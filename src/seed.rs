//! The seed of a command that was given none.

use std::hash::{BuildHasher, RandomState};

/// Short enough to read out and type again.
pub fn new_seed() -> u64 {
    long_seed() % 1_000_000
}

/// For games with bots, which could search through short seeds to learn the dice and cards. It
/// is still exact in JSON.
pub fn long_seed() -> u64 {
    RandomState::new().hash_one(()) >> 11
}
