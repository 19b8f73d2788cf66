//! One gesture of the editor: checked, solved and stored before the page hears of it.

use axum::extract::State;
use axum::{Extension, Json};
use podhradi_maze::Walls;
use podhradi_pages::maze::editing::{Answer, Change, Request, edited};
use podhradi_pages::maze::opened::{Draft, Opened};
use podhradi_pages::maze::sheet::Sheet;
use podhradi_pages::visitor::Visitor;

use super::opened::{Open, read_stored};
use super::sources::tidy_name;
use crate::rejection::Rejection;
use crate::searches::Searches;
use crate::store::{Store, mazes};
use crate::token::token;

pub async fn change(
    State(store): State<Store>,
    State(searches): State<Searches>,
    Extension(Visitor { language, .. }): Extension<Visitor>,
    Open(before): Open,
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
        let text = store.read(move |database| mazes::version(database, &id, number));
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
    let sheet = searches.run(move || Box::new(Sheet::new(&after, request.walls, language)));
    let sheet = sheet.await?;
    let stored = keep(&store, before, draft, version).await?;
    Ok(Json(if stored {
        Answer::Done { sheet }
    } else {
        stale
    }))
}

/// Returns false if another tab got there first.
async fn keep(
    store: &Store,
    before: Opened,
    draft: Draft,
    version: Option<String>,
) -> Result<bool, Rejection> {
    let stored = store.write(move |database| {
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
