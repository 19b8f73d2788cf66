//! The list of stored games.

use maud::{Markup, html};

use super::{Seating, address};
use crate::store::Store;
use crate::store::games::{self, Listed, Progress};
use podhradi_pages::art::{icon, pawn};
use podhradi_pages::language::Language;

/// The latest games of one kind or of all. A fault shows in their place and spoils nothing else.
pub async fn game_list(
    store: &Store,
    kind: Option<&'static str>,
    most: u32,
    language: Language,
) -> Markup {
    let games = store
        .read(move |database| games::list(database, kind, most))
        .await;
    html! {
        @match games {
            Err(error) => p.empty { (podhradi_pages::refusal::Refusal::from(error).message(language)) },
            Ok(games) if games.is_empty() => p.empty { (t!(language, "games-none")) },
            Ok(games) => ul.game-list {
                @for game in games.iter().filter(|game| ["ludo", "labyrinth"].contains(&game.kind.as_str())) {
                    (row(game, language))
                }
            },
        }
    }
}

fn row(game: &Listed, language: Language) -> Markup {
    let page = address(&game.kind, &game.id);
    let summary = (game.summary.as_ref()).and_then(|(seating, progress)| {
        Some((serde_json::from_str::<Seating>(seating).ok()?, progress))
    });
    html! {
        li {
            a href=(page) {
                img src={ "/assets/art/scenes/box-" (game.kind) ".svg" } alt="" width="80" height="50";
                div {
                    div.names {
                        @for (seat, place) in summary.iter().flat_map(|(seating, _)| seating.places.iter().enumerate().take(6)) {
                            span { (pawn(seat)) (place.name(seat, language)) }
                        }
                    }
                    p.aside {
                        (t!(language, &format!("{}-name", game.kind))) " · "
                        @match &summary {
                            Some((seating, progress)) => (standing(seating, progress, language)),
                            None => (t!(language, "games-damaged")),
                        }
                        " · " (language.time_ago(game.seconds_ago))
                    }
                }
            }
            form method="post" action={ (page) "/delete" } data-send data-reloads data-confirm=(t!(language, "games-delete-confirm")) {
                button.quiet aria-label=(t!(language, "games-delete")) title=(t!(language, "games-delete")) { (icon("trash")) }
            }
        }
    }
}

fn standing(seating: &Seating, progress: &Progress, language: Language) -> String {
    let winner = progress
        .winner
        .map(usize::from)
        .and_then(|seat| Some(seating.places.get(seat)?.name(seat, language)));
    match winner {
        Some(name) => t!(language, "games-won", name = name),
        None if progress.over => t!(language, "table-draw"),
        None => t!(language, "games-steps", count = progress.cursor),
    }
}
