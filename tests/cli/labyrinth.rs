//! `podhradi labyrinth`.
