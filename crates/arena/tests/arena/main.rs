//! The arena through its public interface.

mod bots;
mod games;
mod race;
mod runs;
