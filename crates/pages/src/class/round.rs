//! What a round and its players are called.

use maud::{Markup, html};
use podhradi_arena::GameKind;
use podhradi_model::class::{Round, RoundEntry, RoundResults, RoundState};
use podhradi_model::{Language, Person};

use super::ClassRulesExt;
use crate::art::icon;
use crate::language::LanguageExt;
use crate::person::PersonExt;

pub(super) fn yardstick_title(game: GameKind, name: &str, language: Language) -> String {
    if game.players().contains(&name) {
        language.player_title(game.name(), name)
    } else {
        name.to_owned()
    }
}

pub trait RoundExt {
    fn title(&self, language: Language) -> String;
    fn facts(&self, language: Language) -> String;
    /// Nothing, if it is complete.
    fn state_tag(&self, language: Language) -> Markup;
}

impl RoundExt for Round {
    fn title(&self, language: Language) -> String {
        t!(language, "class-round", number = self.number)
    }

    fn facts(&self, language: Language) -> String {
        let game = t!(language, &format!("{}-name", self.game));
        format!("{game} · {}", self.rules.title(self.game, language))
    }

    fn state_tag(&self, language: Language) -> Markup {
        let key = match self.state {
            RoundState::Running => "class-running",
            RoundState::Stopped => "class-stopped",
            RoundState::Failed => "class-round-failed",
            RoundState::Complete => return Markup::default(),
        };
        html! { span.tag.notable { (t!(language, key)) } }
    }
}

pub trait RoundResultsExt {
    fn names(&self, people: &[Person], language: Language) -> Vec<String>;
    fn badges(&self, people: &[Person], language: Language) -> Vec<Markup>;
}

impl RoundResultsExt for RoundResults {
    fn names(&self, people: &[Person], language: Language) -> Vec<String> {
        let name = |(index, entry): (usize, &RoundEntry)| match (entry, self.pupil(index, people)) {
            (RoundEntry::Yardstick(name), _) => yardstick_title(self.round.game, name, language),
            (_, Some(pupil)) => pupil.title(language),
            _ => t!(language, "class-gone"),
        };
        self.entries.iter().enumerate().map(name).collect()
    }

    fn badges(&self, people: &[Person], language: Language) -> Vec<Markup> {
        let badge = |(entry, name): (usize, String)| match self.pupil(entry, people) {
            Some(pupil) if self.entries[entry].gets_place() => pupil.badge(language),
            _ => html! { span.person.yardstick { (icon("computer")) bdi { (name) } } },
        };
        self.names(people, language)
            .into_iter()
            .enumerate()
            .map(badge)
            .collect()
    }
}
