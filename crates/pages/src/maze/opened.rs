//! The maze behind an address: an example, the maze of a day, or a draft.

use podhradi_maze::{Example, Maze, Walls, maze_of_the_day};

use crate::daily::Day;
use crate::language::Language;

/// Before the date, in the id of a day's maze.
pub const DAY_PREFIX: &str = "day-";

/// Where a draft stands.
#[derive(Clone, Default)]
pub struct Draft {
    pub id: String,
    pub name: String,
    pub passable: bool,
    pub cursor: u32,
    /// The number of the latest version.
    pub last: u32,
    pub revision: u32,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Origin {
    Draft,
    Example(Example),
    Day(Day),
}

#[derive(Clone)]
pub struct Opened {
    pub maze: Maze,
    /// A maze of ours reads as a draft that nobody has edited.
    pub draft: Draft,
    pub origin: Origin,
}

impl Opened {
    pub fn example(example: Example, language: Language) -> Self {
        let draft = Draft {
            id: example.id().to_owned(),
            name: example_name(example, language),
            passable: example.walls() == Walls::Passable,
            ..Draft::default()
        };
        Self {
            maze: example.maze(),
            draft,
            origin: Origin::Example(example),
        }
    }

    pub fn day(day: Day, language: Language) -> Self {
        let draft = Draft {
            id: day_id(&day),
            name: t!(language, "maze-of-day", day = day.title(language)),
            ..Draft::default()
        };
        Self {
            maze: maze_of_the_day(day.number),
            draft,
            origin: Origin::Day(day),
        }
    }

    /// The rule that it opens under.
    pub fn walls(&self) -> Walls {
        if self.draft.passable {
            Walls::Passable
        } else {
            Walls::Solid
        }
    }
}

pub fn day_id(day: &Day) -> String {
    format!("{DAY_PREFIX}{}", day.date)
}

pub fn example_name(example: Example, language: Language) -> String {
    t!(language, &format!("maze-example-{}", example.id()))
}
