//! The list of stored games.

use maud::{Markup, html};

use crate::art::{icon, pawn};
use crate::language::Language;
use crate::refusal::Refusal;
use crate::table::Seating;

pub struct ListedGame {
    pub address: String,
    pub kind: String,
    /// `None` if the stored game is damaged.
    pub standing: Option<Standing>,
    pub seconds_ago: i64,
}

pub struct Standing {
    pub seating: Seating,
    pub steps: u32,
    pub over: bool,
    pub winner: Option<usize>,
}

/// A fault shows in the games' place and spoils nothing else.
pub fn game_list(games: Result<Vec<ListedGame>, Refusal>, language: Language) -> Markup {
    html! {
        @match games {
            Err(refusal) => p.empty { (refusal.message(language)) },
            Ok(games) if games.is_empty() => p.empty { (t!(language, "games-none")) },
            Ok(games) => ul.game-list { @for game in &games { (row(game, language)) } },
        }
    }
}

fn row(game: &ListedGame, language: Language) -> Markup {
    let places = game
        .standing
        .iter()
        .flat_map(|standing| &standing.seating.places);
    html! {
        li {
            a href=(game.address) {
                img src={ "/assets/art/scenes/box-" (game.kind) ".svg" } alt="" width="80" height="50";
                div {
                    div.names {
                        @for (seat, place) in places.enumerate().take(6) {
                            span { (pawn(seat)) (place.name(seat, language)) }
                        }
                    }
                    p.aside {
                        (t!(language, &format!("{}-name", game.kind))) " · "
                        @match &game.standing {
                            Some(standing) => (standing.in_words(language)),
                            None => (t!(language, "games-damaged")),
                        }
                        " · " (language.time_ago(game.seconds_ago))
                    }
                }
            }
            form method="post" action={ (game.address) "/delete" } data-send data-reloads data-confirm=(t!(language, "games-delete-confirm")) {
                button.quiet aria-label=(t!(language, "games-delete")) title=(t!(language, "games-delete")) { (icon("trash")) }
            }
        }
    }
}

impl Standing {
    fn in_words(&self, language: Language) -> String {
        let name_at = |seat: usize| Some(self.seating.places.get(seat)?.name(seat, language));
        match self.winner.and_then(name_at) {
            Some(name) => t!(language, "games-won", name = name),
            None if self.over => t!(language, "table-draw"),
            None => t!(language, "games-steps", count = self.steps),
        }
    }
}
