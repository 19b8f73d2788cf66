//! The family scoreboard: who has beaten whom at what.

use maud::{Markup, html};
use podhradi_arena::GameKind;
use podhradi_model::{Language, Person, Visitor};

use super::tabbed_page;
use crate::art::{icon, picture};
use crate::language::LanguageExt;
use crate::person::PersonExt;

/// The people most often beaten are named, or the page would grow with the square of the group.
const RIVALS: usize = 5;

/// One person's finished games of one kind.
pub struct PersonScores {
    pub kind: String,
    pub person: Person,
    pub wins: u32,
    pub games: u32,
    /// Whom they have beaten, and how often.
    pub beaten: Vec<(Rival, u32)>,
}

pub enum Rival {
    Person(Person),
    Computer(String),
}

/// `records` and `stars` come with the best first.
pub fn page(visitor: &Visitor, records: &[PersonScores], stars: &[(Person, u32)]) -> Markup {
    let language = visitor.language;
    let mazes = stars.iter().map(|(person, stars)| {
        html! {
            div.score {
                (person.badge(language))
                strong.row { (picture("maze-star")) (t!(language, "scores-stars", count = stars)) }
            }
        }
    });
    tabbed_page(
        visitor,
        "/scores",
        html! {
            div.scoreboards {
                (board("maze", mazes.collect(), language))
                @for &game in GameKind::ALL { (game_board(game, records, language)) }
            }
            p.aside { (t!(language, "scores-explained")) }
        },
    )
}

fn board(kind: &str, lines: Vec<Markup>, language: Language) -> Markup {
    html! {
        section.card.scoreboard.(kind) {
            img src={ "/assets/art/scenes/box-" (kind) ".svg" } alt="" width="480" height="300";
            h2 { (t!(language, &format!("{kind}-name"))) }
            @if lines.is_empty() {
                p.aside { (t!(language, "scores-none", game = kind)) }
            } @else {
                ol { @for line in lines { li { (line) } } }
            }
        }
    }
}

fn game_board(game: GameKind, records: &[PersonScores], language: Language) -> Markup {
    let rival = |rival: &Rival| match rival {
        Rival::Person(person) => person.badge(language),
        Rival::Computer(name) => html! {
            span.person {
                (icon("computer"))
                @if game.players().contains(&name.as_str()) { (language.player_title(game.name(), name)) } @else { (name) }
            }
        },
    };
    let lines = records.iter().filter(|record| record.kind == game.name()).map(|record| html! {
        div.score {
            (record.person.badge(language))
            span {
                strong { (t!(language, "scores-wins", count = record.wins)) } " "
                span.aside { (t!(language, "scores-games", count = record.games)) }
            }
        }
        @if !record.beaten.is_empty() {
            p.beaten {
                span.aside { (t!(language, "scores-beaten")) }
                @let (people, computers) = record.beaten.iter().partition::<Vec<_>, _>(|it| matches!(it.0, Rival::Person(_)));
                @for (beaten, times) in people.iter().take(RIVALS).chain(&computers) { span.rival { (rival(beaten)) " " strong { (times) "×" } } }
                @if people.len() > RIVALS { span.aside { (t!(language, "scores-others", count = people.len() - RIVALS)) } }
            }
        }
    });
    board(game.name(), lines.collect(), language)
}
