//! A season: its rounds, added up.

use super::round::{Round, RoundState};
use crate::people::{Person, PersonId};

pub struct Season {
    pub id: i64,
    /// The id of the one under way.
    pub latest: i64,
    /// The oldest first.
    pub rounds: Vec<Round>,
    pub scores: Vec<Score>,
}

/// What a pupil got in a complete round.
#[derive(Clone, Copy)]
pub struct Score {
    pub round: i64,
    pub owner: PersonId,
    pub points: u32,
}

pub struct SeasonLine<'a> {
    pub person: &'a Person,
    pub place: usize,
    /// For each round that counts. `None` where they had no bot.
    pub points: Vec<Option<u32>>,
    pub total: u32,
}

impl Season {
    pub fn counted(&self) -> impl Iterator<Item = &Round> {
        self.rounds
            .iter()
            .filter(|round| round.state == RoundState::Complete)
    }

    /// Everybody who has played, the best first.
    pub fn lines<'a>(&self, people: &'a [Person]) -> Vec<SeasonLine<'a>> {
        let line = |person: &'a Person| {
            let own: Vec<_> = self
                .scores
                .iter()
                .filter(|score| score.owner == person.id)
                .collect();
            let in_round = |round: &Round| {
                own.iter()
                    .find(|score| score.round == round.id)
                    .map(|score| score.points)
            };
            let points: Vec<_> = self.counted().map(in_round).collect();
            let total = points.iter().flatten().sum();
            (!own.is_empty()).then_some(SeasonLine {
                person,
                place: 0,
                points,
                total,
            })
        };
        let mut lines: Vec<_> = people.iter().filter_map(line).collect();
        lines.sort_by_key(|line| std::cmp::Reverse(line.total));
        for index in 0..lines.len() {
            lines[index].place = 1 + lines.partition_point(|line| line.total > lines[index].total);
        }
        lines
    }
}
