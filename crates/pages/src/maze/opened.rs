//! The maze behind an address: an example, or a draft.

use podhradi_maze::{Example, Maze, Walls};

use crate::language::Language;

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

#[derive(Clone)]
pub struct Opened {
    pub maze: Maze,
    /// An example reads as a draft that nobody has edited.
    pub draft: Draft,
    pub example: Option<Example>,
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
            example: Some(example),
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

pub fn example_name(example: Example, language: Language) -> String {
    t!(language, &format!("maze-example-{}", example.id()))
}
