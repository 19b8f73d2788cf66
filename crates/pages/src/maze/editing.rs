//! What the editor asks for, and what it hears back.

use podhradi_maze::{Edit, EditError, Maze, ReadError, RouteError, Walls};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::PAGE_MAZE_SIDE;
use super::sheet::Sheet;
use crate::language::Language;

#[derive(Deserialize, TS)]
#[ts(rename = "MazeChangeRequest")]
pub struct Request {
    /// The revision that the page shows. Another tab may have gone further.
    pub revision: u32,
    pub walls: Walls,
    pub change: Change,
    /// Whether the user has agreed to what a resize cuts off.
    #[serde(default)]
    pub confirmed: bool,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "MazeChange")]
pub enum Change {
    Undo,
    Redo,
    Rename(String),
    #[serde(untagged)]
    Edit(Edit),
}

#[derive(Serialize, TS)]
#[ts(rename = "MazeAnswer")]
#[serde(tag = "outcome", rename_all = "kebab-case")]
pub enum Answer {
    Done {
        sheet: Box<Sheet>,
    },
    Unchanged,
    Stale {
        message: String,
    },
    Confirm {
        message: String,
    },
    /// `closed` is the route that would do instead.
    Refused {
        message: String,
        closed: Option<String>,
    },
}

/// What comes of opening a file.
#[derive(Serialize, TS)]
#[serde(untagged)]
#[ts(rename = "MazeLoaded")]
pub enum Loaded {
    Kept {
        address: String,
    },
    Faulty {
        heading: String,
        cause: String,
        #[ts(type = "{ column: number, length: number, text: string }")]
        place: podhradi_maze::Place,
    },
}

impl Loaded {
    pub fn faulty(file: &str, error: ReadError, language: Language) -> Self {
        let (line, column) = (error.place.line, error.place.column);
        Self::Faulty {
            heading: t!(
                language,
                "maze-error-place",
                file = file,
                line = line,
                column = column
            ),
            cause: language.explain("maze-error", &error.problem),
            place: error.place,
        }
    }
}

/// The maze after `edit`, or what has to be said first.
pub fn edited(
    maze: &Maze,
    edit: &Edit,
    confirmed: bool,
    language: Language,
) -> Result<Maze, Answer> {
    let after = (maze.edited(edit, PAGE_MAZE_SIDE)).map_err(|error| Answer::Refused {
        message: language.explain("maze-error", &error),
        closed: match error {
            EditError::Route(RouteError::RouteOpen { closed }) => Some(closed),
            _ => None,
        },
    })?;
    let lost = maze.cut_off(after.width(), after.height());
    if confirmed || lost.is_nothing() {
        return Ok(after);
    }
    let lines = [
        (lost.walls > 0).then(|| t!(language, "maze-cut-walls", count = lost.walls)),
        (lost.spies > 0).then(|| t!(language, "maze-cut-spies", count = lost.spies)),
        lost.lady.then(|| t!(language, "maze-cut-lady")),
        lost.television.then(|| t!(language, "maze-cut-television")),
        Some(t!(language, "maze-cut-question")),
    ];
    let message = lines.into_iter().flatten().collect::<Vec<_>>().join("\n");
    Err(Answer::Confirm { message })
}
