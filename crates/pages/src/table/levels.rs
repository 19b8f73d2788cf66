//! The five computer players that are made for people to play against.

use maud::{Markup, html};

use crate::art::picture;
use crate::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];
    const USUAL: Self = Self(2);

    pub fn of_player(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.player() == name)
    }

    /// Its name among both games' built-in players.
    pub fn player(self) -> String {
        format!("level-{}", self.0)
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(usize::from(self.0)).copied()
    }

    pub(super) fn title(self, language: Language) -> String {
        t!(language, &self.player())
    }

    pub(super) fn face(self) -> Markup {
        picture(&format!("levels-{}", self.0))
    }
}

/// Somebody has beaten a level often enough to try the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Promotion {
    pub beaten: Level,
    wins: u32,
    pub next: Level,
}

impl Promotion {
    const WINS: u32 = 3;

    pub fn after(wins: u32, beaten: Level) -> Option<Self> {
        let next = beaten.next().filter(|_| wins >= Self::WINS)?;
        Some(Self { beaten, wins, next })
    }

    pub(super) fn words(self, language: Language) -> String {
        t!(
            language,
            "level-promotion",
            wins = self.wins,
            beaten = self.beaten.0,
            next = self.next.0
        )
    }
}

/// A row of faces. `seat-form.js` puts the chosen one in the computers' seats.
pub(super) fn level_picker(promotion: Option<Promotion>, language: Language) -> Markup {
    html! {
        fieldset.opponents {
            legend { (t!(language, "level-pick")) }
            @for level in Level::ALL {
                label {
                    input type="radio" name="level" value={ "computer:" (level.player()) } checked[level == Level::USUAL];
                    span.suggested[promotion.is_some_and(|promotion| promotion.next == level)] {
                        (level.face())
                        (level.title(language))
                        span.pips role="img" aria-label=(t!(language, "level-strength", level = level.0)) {
                            @for other in Level::ALL { i.lit[other <= level] {} }
                        }
                    }
                }
            }
        }
        @if let Some(promotion) = promotion { p.promotion { (promotion.words(language)) } }
    }
}
