//! One gesture of the editor: checked, solved and stored before the page hears of it.

use axum::Extension;
use axum::Json;
use axum::extract::State;
use podhradi_maze::{Edit, EditError, Maze, RouteError, Walls};
use serde::{Deserialize, Serialize};

use super::PAGE_MAZE_SIDE;
use super::opened::{Opened, read_stored};
use super::sheet::Sheet;
use super::sources::tidy_name;
use crate::app::{App, Shared};
use crate::rejection::Rejection;
use crate::store::mazes;
use crate::token::token;
use podhradi_pages::language::Language;
use podhradi_pages::visitor::Visitor;

#[derive(Deserialize)]
pub struct Request {
    /// The revision that the page shows. Another tab may have gone further.
    revision: u32,
    walls: Walls,
    change: Change,
    /// Whether the user has agreed to what a resize cuts off.
    #[serde(default)]
    confirmed: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Change {
    Undo,
    Redo,
    Rename(String),
    #[serde(untagged)]
    Edit(Edit),
}

#[derive(Serialize)]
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

pub async fn change(
    State(app): Shared,
    Extension(Visitor { language, .. }): Extension<Visitor>,
    before: Opened,
    Json(request): Json<Request>,
) -> Result<Json<Answer>, Rejection> {
    let stale = Answer::Stale {
        message: t!(language, "maze-stale"),
    };
    if request.revision != before.draft.revision {
        return Ok(Json(stale));
    }
    let mut after = before.clone();
    let draft = &mut after.draft;
    let mut version = None;
    match request.change {
        Change::Undo => draft.cursor = draft.cursor.saturating_sub(1),
        Change::Redo => draft.cursor = draft.last.min(draft.cursor + 1),
        Change::Rename(name) if tidy_name(&name).is_empty() => {}
        Change::Rename(name) => draft.name = tidy_name(&name),
        Change::Edit(edit) => {
            after.maze = match edited(&before.maze, &edit, request.confirmed, language) {
                Ok(maze) => maze,
                Err(answer) => return Ok(Json(answer)),
            };
            if after.maze != before.maze {
                draft.cursor += 1;
                draft.last = draft.cursor;
                version = Some(after.maze.to_string());
            }
        }
    }
    let renamed = draft.name != before.draft.name;
    if draft.cursor != before.draft.cursor && version.is_none() {
        let (id, number) = (draft.id.clone(), draft.cursor);
        let text = (app.store).read(move |database| mazes::version(database, &id, number));
        after.maze = read_stored(&text.await?)?;
    } else if version.is_none() && !renamed {
        return Ok(Json(Answer::Unchanged));
    }
    if before.example.is_some() {
        draft.id = token();
        if !renamed {
            draft.name = t!(language, "maze-copy-name", name = &before.draft.name);
        }
    }
    draft.revision += 1;
    draft.passable = request.walls == Walls::Passable;
    let draft = draft.clone();
    let sheet = app
        .searches
        .run(move || Box::new(Sheet::new(&after, request.walls, language)));
    let sheet = sheet.await?;
    let stored = store(&app, before, draft, version).await?;
    Ok(Json(if stored {
        Answer::Done { sheet }
    } else {
        stale
    }))
}

/// Returns false if another tab got there first.
async fn store(
    app: &App,
    before: Opened,
    draft: mazes::Draft,
    version: Option<String>,
) -> Result<bool, Rejection> {
    let stored = app.store.write(move |database| {
        if before.example.is_some() {
            mazes::insert(database, &draft, &before.maze.to_string())?;
        }
        let advanced = mazes::advance(database, &draft)?;
        if let Some(version) = version.filter(|_| advanced) {
            mazes::replace_versions(database, &draft.id, draft.cursor, &version)?;
        }
        Ok(advanced)
    });
    Ok(stored.await?)
}

fn edited(maze: &Maze, edit: &Edit, confirmed: bool, language: Language) -> Result<Maze, Answer> {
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
