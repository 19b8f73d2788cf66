//! Storing where a game stands, and its result when it ends.

use podhradi_game::{Game, Seat, Turn};
use podhradi_model::table::Seating;
use rusqlite::{Connection, Result};

use crate::store::games::{self, GameProgress};
use crate::store::results;

pub fn progress<G: Game>(game: &G, cursor: usize, position: u32) -> GameProgress {
    GameProgress {
        cursor: cursor as u32,
        position,
        over: game.turn() == Turn::Over,
        winner: game.winner().map(|seat| seat as u8),
    }
}

/// The change that stores `progress`. `actors` has the seat of each step that led there, in pieces.
pub fn advance(
    id: &str,
    kind: &'static str,
    progress: GameProgress,
    seating: &Seating,
    actors: &[&[Seat]],
) -> impl FnOnce(&Connection) -> Result<()> + use<> {
    let (id, mut credited) = (id.to_owned(), Vec::new());
    if progress.over && !seating.is_off_record {
        let (actors, seats) = (actors.concat(), 0..seating.players());
        credited.extend(seats.map(|seat| seating.credited(seat, &actors).cloned()));
    }
    move |database| {
        games::set_progress(database, &id, progress)?;
        results::record(database, &id, kind, &credited, progress.winner)
    }
}
