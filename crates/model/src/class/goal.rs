//! What an assignment asks for, and what a check of it finds. Both are stored as JSON.

use std::ops::RangeInclusive;

use podhradi_arena::{FaultReason, GameKind};
use serde::{Deserialize, Serialize};

use super::{ClassRules, Subject};
use crate::message::Message;
use crate::refusal::Refusal;

pub const SHARES: RangeInclusive<u64> = 1..=100;
pub const WEIGHTS: RangeInclusive<u64> = 0..=100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Goal {
    Bot {
        game: GameKind,
        rules: ClassRules,
        opponent: String,
        /// The least share of wins, in percent.
        share: u32,
    },
    /// The points for each of the contest's tasks. One with none is not asked for.
    Solver {
        weights: [u32; 4],
    },
    Maze {
        conditions: Vec<Condition>,
    },
    Board {
        conditions: Vec<Condition>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Condition {
    pub measure: Measure,
    pub least: Option<u32>,
    pub most: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Measure {
    Columns,
    Rows,
    Spies,
    /// Of the best path, with solid walls.
    Steps,
    /// The steps that the spies add to it.
    Delay,
    Players,
    Track,
    /// The special ones.
    Squares,
    /// In the median game.
    Rolls,
    /// Between the shares of the best seat and the worst, in percentage points.
    SeatGap,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "found", rename_all = "kebab-case")]
pub enum Check {
    Games {
        wins: u32,
        games: u32,
    },
    Tasks {
        /// Each task's mazes that were solved, and all of them.
        solved: [(u32, u32); 4],
        fault: Option<FaultReason>,
    },
    Measures {
        values: Vec<(Measure, u32)>,
    },
    Fault {
        fault: FaultReason,
    },
    /// There was nothing to count, as in a maze with no path.
    Unfit {
        reason: Message,
    },
    /// The computer was at fault, so it is checked again at the next start.
    Postponed {
        reason: Message,
    },
}

impl Measure {
    pub const OF_A_MAZE: [Self; 5] = [
        Self::Columns,
        Self::Rows,
        Self::Spies,
        Self::Steps,
        Self::Delay,
    ];
    pub const OF_A_BOARD: [Self; 5] = [
        Self::Players,
        Self::Track,
        Self::Squares,
        Self::Rolls,
        Self::SeatGap,
    ];

    /// Of its fields in a form, and the key of its title.
    pub fn name(self) -> &'static str {
        match self {
            Self::Columns => "measure-columns",
            Self::Rows => "measure-rows",
            Self::Spies => "measure-spies",
            Self::Steps => "measure-steps",
            Self::Delay => "measure-delay",
            Self::Players => "measure-players",
            Self::Track => "measure-track",
            Self::Squares => "measure-squares",
            Self::Rolls => "measure-rolls",
            Self::SeatGap => "measure-seat-gap",
        }
    }

    pub fn range(self) -> RangeInclusive<u64> {
        match self {
            Self::Columns | Self::Rows => 1..=super::limits::MAZE_SIDE as u64,
            Self::Players => 2..=podhradi_game::MAX_SEATS as u64,
            Self::Track | Self::Squares | Self::SeatGap => 0..=100,
            Self::Spies | Self::Steps | Self::Delay | Self::Rolls => 0..=5000,
        }
    }
}

impl Condition {
    pub fn value(&self, check: &Check) -> Option<u32> {
        let Check::Measures { values } = check else {
            return None;
        };
        Some(values.iter().find(|value| value.0 == self.measure)?.1)
    }

    pub fn is_met(&self, check: &Check) -> bool {
        let allowed = self.least.unwrap_or(0)..=self.most.unwrap_or(u32::MAX);
        self.value(check)
            .is_some_and(|value| allowed.contains(&value))
    }
}

fn expect_within(
    number: u32,
    label: &'static str,
    allowed: RangeInclusive<u64>,
) -> Result<(), Refusal> {
    (allowed.contains(&number.into()).then_some(()))
        .ok_or_else(|| Refusal::bad_number(label, &allowed))
}

fn validate_conditions(conditions: &[Condition], known: &[Measure]) -> Result<(), Refusal> {
    let is_known = |condition: &Condition| known.contains(&condition.measure);
    if !(1..=known.len()).contains(&conditions.len()) || !conditions.iter().all(is_known) {
        return Err(Refusal::bad_input("assignment-no-condition"));
    }
    for &Condition {
        measure,
        least,
        most,
    } in conditions
    {
        for bound in least.into_iter().chain(most) {
            expect_within(bound, measure.name(), measure.range())?;
        }
        if most.is_some() && least > most {
            let field = Message::new(measure.name());
            return Err(Refusal::bad_input("assignment-crossed-bounds").with("field", field));
        }
    }
    Ok(())
}

impl Goal {
    /// A game's name, `solver`, `maze` or `board`.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Bot { game, .. } => game.name(),
            Self::Solver { .. } => "solver",
            Self::Maze { .. } => "maze",
            Self::Board { .. } => "board",
        }
    }

    /// The workshop in which it is done, if it asks for code.
    pub fn subject(&self) -> Option<Subject> {
        match self {
            Self::Bot { game, .. } => Some(Subject::Game(*game)),
            Self::Solver { .. } => Some(Subject::Maze),
            Self::Maze { .. } | Self::Board { .. } => None,
        }
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        match self {
            Self::Bot { game, opponent, .. } if !game.players().contains(&opponent.as_str()) => {
                Err(Refusal::bad_input("refused-player").detail(opponent))
            }
            Self::Bot { share, .. } => expect_within(*share, "assignment-share", SHARES),
            Self::Solver {
                weights: [0, 0, 0, 0],
            } => Err(Refusal::bad_input("assignment-no-task")),
            Self::Solver { weights } => (weights.iter())
                .try_for_each(|&weight| expect_within(weight, "assignment-points", WEIGHTS)),
            Self::Maze { conditions } => validate_conditions(conditions, &Measure::OF_A_MAZE),
            Self::Board { conditions } => validate_conditions(conditions, &Measure::OF_A_BOARD),
        }
    }

    /// The percentage of wins, the points for tasks, or the conditions that hold.
    pub fn score(&self, check: &Check) -> u32 {
        match (self, check) {
            (Self::Bot { .. }, Check::Games { wins, games }) => 100 * wins / games.max(&1),
            (Self::Solver { weights }, Check::Tasks { solved, .. }) => (weights.iter().zip(solved))
                .filter(|(_, (solved, mazes))| solved == mazes)
                .map(|(weight, _)| weight)
                .sum(),
            (Self::Maze { conditions } | Self::Board { conditions }, _) => {
                conditions.iter().filter(|it| it.is_met(check)).count() as u32
            }
            _ => 0,
        }
    }

    /// The score that meets it.
    pub fn target(&self) -> u32 {
        match self {
            Self::Bot { share, .. } => *share,
            Self::Solver { weights } => weights.iter().sum(),
            Self::Maze { conditions } | Self::Board { conditions } => conditions.len() as u32,
        }
    }

    pub fn is_met(&self, check: &Check) -> bool {
        self.score(check) >= self.target()
    }
}
