//! `podhradi ludo|labyrinth tournament`.
