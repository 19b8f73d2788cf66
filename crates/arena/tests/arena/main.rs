//! The arena through its public interface.

mod bots;
mod checkpoints;
mod games;
mod race;
mod runs;
