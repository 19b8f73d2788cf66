//! The library through its public interface.

mod deal;
mod import;
mod players;
mod properties;
mod reference;
mod rules;
mod saves;
mod scene;
mod solver;
