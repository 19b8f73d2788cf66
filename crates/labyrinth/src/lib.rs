//! The sliding-tile treasure game: rules, saves, an exact solver and computer players.
