//! The picture that an invention shows.

use podhradi_ludo::{Carry, Invention, Picture, PieceAbilities, SquareAbilities};

/// The picture that an invention is named after, such as `jail`.
pub fn namesake<T>(invention: &Invention<T>) -> Option<Picture> {
    Picture::ALL
        .iter()
        .copied()
        .find(|picture| picture.name() == invention.name)
}

/// What an invented square shows. Without a picture of its own, it gets one for what it does.
pub fn square_emblem(invention: &Invention<SquareAbilities>) -> Picture {
    let abilities = &invention.abilities;
    invention
        .picture
        .or(namesake(invention))
        .unwrap_or(match abilities.carry {
            Some(Carry::To(_)) => Picture::Rocket,
            Some(Carry::By(..0)) => Picture::Snail,
            Some(_) => Picture::Tailwind,
            None if abilities.miss > 0 => Picture::Jail,
            None if abilities.blast > 0 => Picture::Bomb,
            None if !abilities.becomes.is_empty() => Picture::Anvil,
            None if abilities.again => Picture::Clover,
            None if abilities.shelter => Picture::Shield,
            None => Picture::Star,
        })
}

pub fn piece_emblem(invention: &Invention<PieceAbilities>) -> Picture {
    invention
        .picture
        .or(namesake(invention))
        .unwrap_or(match invention.abilities {
            PieceAbilities { blast: 1.., .. } => Picture::Gunner,
            PieceAbilities { crushes: true, .. } => Picture::Bulldozer,
            PieceAbilities {
                stops_short: true, ..
            } => Picture::Balloon,
            PieceAbilities {
                both_ways: true, ..
            } => Picture::Crab,
            PieceAbilities { armoured: true, .. } => Picture::Shield,
            _ => Picture::Horse,
        })
}
