//! A round of the league, as it is stored.

use maud::{Markup, html};
use podhradi_arena::{GameKind, Standings};

use super::Rules;
use crate::art::icon;
use crate::language::Language;
use crate::people::{Person, PersonId};
use crate::refusal::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundState {
    Running,
    Complete,
    Stopped,
    /// It could not go on, or too few bots worked.
    Failed,
}

#[derive(Clone, Debug)]
pub struct Round {
    pub id: i64,
    /// Within its season, from 1.
    pub number: u32,
    pub game: GameKind,
    pub rules: Rules,
    pub seats: usize,
    pub games_a_pair: u64,
    pub seed: u64,
    pub state: RoundState,
    /// Seconds since it began.
    pub age: i64,
}

impl Round {
    pub fn address(&self) -> String {
        format!("/class/rounds/{}", self.id)
    }

    pub fn title(&self, language: Language) -> String {
        t!(language, "class-round", number = self.number)
    }

    pub fn facts(&self, language: Language) -> String {
        let game = t!(language, &format!("{}-name", self.game));
        format!("{game} · {}", self.rules.title(self.game, language))
    }

    /// Nothing, if it is complete.
    pub(super) fn state_tag(&self, language: Language) -> Markup {
        let key = match self.state {
            RoundState::Running => "class-running",
            RoundState::Stopped => "class-stopped",
            RoundState::Failed => "class-round-failed",
            RoundState::Complete => return Markup::default(),
        };
        html! { span.tag.notable { (t!(language, key)) } }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    Pupil(PersonId),
    /// A built-in player, or a bot that the server was started with.
    Yardstick(String),
    /// A pupil who has since been removed.
    Gone,
}

/// A round with who plays in it and how they stand.
pub struct Table {
    pub round: Round,
    pub entries: Vec<Entry>,
    /// Its players are the entries. Their names are not stored, as people are renamed and removed.
    pub standings: Option<Standings>,
    /// Why it failed, or why it waits while it runs.
    pub failure: Option<Refusal>,
}

/// What a pupil gets for a round: 50 for an average bot, at a table of any size.
pub fn points(standings: &Standings, entry: usize) -> u32 {
    (standings.players[entry].share * standings.seats() as f64 * 50.0).round() as u32
}

pub(super) fn yardstick_title(game: GameKind, name: &str, language: Language) -> String {
    if game.players().contains(&name) {
        language.player_title(game.name(), name)
    } else {
        name.to_owned()
    }
}

impl Table {
    pub fn pupil<'a>(&self, entry: usize, people: &'a [Person]) -> Option<&'a Person> {
        people
            .iter()
            .find(|person| self.entries[entry] == Entry::Pupil(person.id))
    }

    pub fn names(&self, people: &[Person], language: Language) -> Vec<String> {
        let name = |(index, entry): (usize, &Entry)| match (entry, self.pupil(index, people)) {
            (Entry::Yardstick(name), _) => yardstick_title(self.round.game, name, language),
            (_, Some(pupil)) => pupil.title(language),
            _ => t!(language, "class-gone"),
        };
        self.entries.iter().enumerate().map(name).collect()
    }

    pub(super) fn badges(&self, people: &[Person], language: Language) -> Vec<Markup> {
        let badge = |(entry, name): (usize, String)| match self.pupil(entry, people) {
            Some(pupil) => pupil.badge(language),
            None => html! { span.person.yardstick { (icon("computer")) bdi { (name) } } },
        };
        self.names(people, language)
            .into_iter()
            .enumerate()
            .map(badge)
            .collect()
    }

    /// The pupils who played, the best first, each with their place among pupils.
    pub fn pupils_placed(&self) -> Vec<(usize, usize)> {
        let Some(standings) = &self.standings else {
            return Vec::new();
        };
        let mut pupils = standings.placed();
        pupils.retain(|&entry| !matches!(self.entries[entry], Entry::Yardstick(_)));
        let share = |entry: usize| standings.players[entry].share;
        let place = |entry| {
            1 + pupils
                .iter()
                .filter(|&&other| share(other) > share(entry))
                .count()
        };
        pupils.iter().map(|&entry| (entry, place(entry))).collect()
    }
}
