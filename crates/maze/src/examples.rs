use crate::{MAX_SIDE, Maze, Walls};

/// A maze that comes with the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example {
    id: &'static str,
    walls: Walls,
    text: &'static str,
}

macro_rules! examples {
    ($($id:literal $walls:ident,)*) => {
        &[$(Example {
            id: $id,
            walls: Walls::$walls,
            text: include_str!(concat!("../mazes/", $id, ".txt")),
        }),*]
    };
}

impl Example {
    /// All of them, from easy to fiendish.
    pub const ALL: &[Self] = examples![
        "first-steps" Solid,
        "marking-time" Solid,
        "walled-in" Passable,
        "night-watch" Solid,
        "secret-doors" Passable,
        "carousel" Solid,
        "cloister" Solid,
        "ballroom" Solid,
        "catacombs" Passable,
        "longest-night" Solid,
    ];

    /// The example with this [`id`](Self::id).
    pub fn find(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|example| example.id == id)
    }

    /// Its name in kebab-case, which never changes.
    pub fn id(self) -> &'static str {
        self.id
    }

    /// The rule that it was designed for.
    pub fn walls(self) -> Walls {
        self.walls
    }

    /// The maze.
    pub fn maze(self) -> Maze {
        Maze::read(self.text.as_bytes(), MAX_SIDE).expect("a test reads every example")
    }
}
