//! A season: its rounds, and each pupil's mean over them.

use std::collections::BTreeMap;

use super::round::{Round, RoundState};
use crate::people::{Person, PersonId};

pub struct Season {
    /// Within its group, from 1.
    pub number: i64,
    /// The number of the one under way.
    pub latest: i64,
    /// The oldest first.
    pub rounds: Vec<Round>,
    pub scores: Vec<Score>,
    /// Those who played in it and have not been removed. Some may be in another group by now.
    pub people: Vec<Person>,
}

/// What a pupil got in a complete round.
#[derive(Clone, Copy)]
pub struct Score {
    pub round: i64,
    pub owner: PersonId,
    pub points: u32,
}

pub struct SeasonLine<'a> {
    pub owner: PersonId,
    /// `None` once they are removed.
    pub person: Option<&'a Person>,
    /// The host's bot is a yardstick, and has none.
    pub place: Option<usize>,
    /// For each round that counts. `None` where they had no bot.
    pub points: Vec<Option<u32>>,
    /// Over the rounds that they played. It is rounded to the tenth that is shown, so that equal
    /// figures share a place.
    pub mean: f64,
}

impl Season {
    pub fn counted(&self) -> impl Iterator<Item = &Round> {
        self.rounds
            .iter()
            .filter(|round| round.state == RoundState::Complete)
    }

    /// Everybody who has played, the best first.
    pub fn lines(&self) -> Vec<SeasonLine<'_>> {
        let mut by_owner = BTreeMap::<PersonId, BTreeMap<i64, u32>>::new();
        for score in &self.scores {
            (by_owner.entry(score.owner).or_default()).insert(score.round, score.points);
        }
        let line = |(owner, own): (PersonId, BTreeMap<i64, u32>)| SeasonLine {
            owner,
            person: self.people.iter().find(|person| person.id == owner),
            place: None,
            points: (self.counted().map(|round| own.get(&round.id).copied())).collect(),
            mean: (10.0 * f64::from(own.values().sum::<u32>()) / own.len() as f64).round() / 10.0,
        };
        let mut lines: Vec<_> = by_owner.into_iter().map(line).collect();
        lines.sort_by(|one, other| other.mean.total_cmp(&one.mean));
        let is_pupil = |line: &SeasonLine<'_>| line.owner != PersonId::HOST;
        let means: Vec<_> = (lines.iter().filter(|line| is_pupil(line)))
            .map(|line| line.mean)
            .collect();
        for line in &mut lines {
            line.place =
                is_pupil(line).then(|| 1 + means.partition_point(|&mean| mean > line.mean));
        }
        lines
    }
}
