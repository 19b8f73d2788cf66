//! What the editor asks for, and what it hears back.

use podhradi_maze::{Edit, EditError, Maze, ReadError, RouteError, Walls};
use podhradi_model::Language;
use podhradi_model::maze::PAGE_MAZE_SIDE;
use podhradi_pages::language::LanguageExt;
use podhradi_pages::maze::sheet::MazeView;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Deserialize, TS)]
pub struct MazeChangeRequest {
    /// The revision that the page shows. Another tab may have gone further.
    pub revision: u32,
    pub walls: Walls,
    pub change: MazeChange,
    /// Whether the user has agreed to make a copy, and to what a resize cuts off.
    #[serde(default)]
    pub confirmed: bool,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum MazeChange {
    Undo,
    Redo,
    Rename(String),
    #[serde(untagged)]
    Edit(Edit),
}

#[derive(Serialize, TS)]
#[serde(tag = "outcome", rename_all = "kebab-case")]
pub enum MazeAnswer {
    Done {
        sheet: Box<MazeView>,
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
pub enum MazeLoaded {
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

impl MazeLoaded {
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
) -> Result<Maze, MazeAnswer> {
    let after = maze.edited(edit, PAGE_MAZE_SIDE);
    let after = after.map_err(|error| refusal(maze, edit, &error, language))?;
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
    Err(MazeAnswer::Confirm { message })
}

/// An open route comes with the way to close it, if there is one that keeps to the floor.
fn refusal(maze: &Maze, edit: &Edit, error: &EditError, language: Language) -> MazeAnswer {
    let (
        EditError::Route(RouteError::RouteOpen { .. }),
        Edit::SetRoute { at, route } | Edit::AddSpy { at, route },
    ) = (error, edit)
    else {
        let message = language.explain("maze-error", error);
        return MazeAnswer::Refused {
            message,
            closed: None,
        };
    };
    let closed = maze
        .closed_route(*at, route)
        .map(|patrol| patrol.to_string());
    let message = match &closed {
        Some(closed) => t!(language, "maze-error-route-open", closed = closed),
        None => t!(language, "maze-route-shut"),
    };
    MazeAnswer::Refused { message, closed }
}
