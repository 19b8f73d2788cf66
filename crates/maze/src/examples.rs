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
    /// Ten that show the range of the game, from easy to fiendish. All are on the
    /// [journey](Self::JOURNEY) too.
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

    /// All of them, each with one new idea, in the order of their [`difficulty`](crate::difficulty).
    pub const JOURNEY: &[Self] = examples![
        "garden-gate" Solid,
        "round-the-corner" Solid,
        "blind-alley" Solid,
        "sleepyhead" Solid,
        "two-footpaths" Solid,
        "first-patrol" Solid,
        "on-his-heels" Solid,
        "the-long-way" Solid,
        "thin-wall" Passable,
        "first-steps" Solid,
        "walled-in" Passable,
        "dormitory" Solid,
        "marking-time" Solid,
        "alcove" Solid,
        "doorkeeper" Solid,
        "run-for-it" Solid,
        "twins" Solid,
        "any-detour" Passable,
        "well" Solid,
        "wave" Solid,
        "crowded-lane" Solid,
        "two-clocks" Solid,
        "into-the-wall" Passable,
        "crossroads" Solid,
        "stepping-stones" Passable,
        "false-promise" Solid,
        "cogwheels" Solid,
        "three-rounds" Solid,
        "count-to-ten" Solid,
        "figure-of-eight" Solid,
        "think-ahead" Solid,
        "secret-doors" Passable,
        "patience" Passable,
        "night-watch" Solid,
        "four-courtyards" Solid,
        "carousel" Solid,
        "cloister" Solid,
        "ballroom" Solid,
        "catacombs" Passable,
        "longest-night" Solid,
    ];

    /// The example with this [`id`](Self::id).
    pub fn find(id: &str) -> Option<Self> {
        Self::JOURNEY
            .iter()
            .copied()
            .find(|example| example.id == id)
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
