//! What the games of Podhradí share: the Game trait, seeded chance and one history.
