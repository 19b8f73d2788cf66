//! The arena through its public interface.

mod bots;
mod race;
mod runs;
