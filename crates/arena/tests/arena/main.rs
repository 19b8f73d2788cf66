//! The arena through its public interface.

mod checkpoints;
mod games;
mod race;
mod runs;
