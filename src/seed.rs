//! The seed of a command that was given none.

use std::hash::{BuildHasher, RandomState};

/// Short enough to read out and type again.
pub fn new_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}
