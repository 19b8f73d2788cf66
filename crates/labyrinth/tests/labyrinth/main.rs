//! The library through its public interface.

mod deal;
mod handicaps;
mod import;
mod players;
mod properties;
mod reference;
mod review;
mod rules;
mod saves;
mod scene;
mod solver;
