//! The list of stored games.

use maud::Markup;
use podhradi_pages::game_list::{self, ListedGame, Standing};
use podhradi_pages::language::Language;

use super::address;
use crate::store::Store;
use crate::store::games::{self, Listed};

/// The latest games of one kind or of all.
pub async fn game_list(
    store: &Store,
    kind: Option<&'static str>,
    most: u32,
    language: Language,
) -> Markup {
    let games = store.read(move |database| {
        let games = games::list(database, kind, most)?.into_iter();
        let known = games.filter(|game| ["ludo", "labyrinth"].contains(&game.kind.as_str()));
        Ok(known.map(listed).collect())
    });
    game_list::game_list(games.await.map_err(Into::into), language)
}

fn listed(game: Listed) -> ListedGame {
    let standing = game.summary.and_then(|(seating, progress)| {
        Some(Standing {
            seating: serde_json::from_str(&seating).ok()?,
            steps: progress.cursor,
            over: progress.over,
            winner: progress.winner.map(usize::from),
        })
    });
    ListedGame {
        address: address(&game.kind, &game.id),
        kind: game.kind,
        standing,
        seconds_ago: game.seconds_ago,
    }
}
