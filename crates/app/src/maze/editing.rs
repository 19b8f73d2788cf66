//! One gesture of the editor: checked, solved and stored before the page hears of it.

use axum::extract::State;
use axum::{Extension, Json};
use podhradi_maze::{Walls, solve};
use podhradi_model::maze::{MazeDraft, OpenedMaze, Origin};
use podhradi_model::{Refusal, Visitor};
use podhradi_pages::maze::sheet::MazeView;

use super::edit_messages::{MazeAnswer, MazeChange, MazeChangeRequest, edited};
use super::opened::{Open, rebuild};
use super::sources::tidy_name;
use crate::jobs::JobQueue;
use crate::rejection::Rejection;
use crate::store::Store;
use crate::store::mazes::{self, MazeVersion};
use crate::token::token;

pub async fn change(
    State(store): State<Store>,
    State(jobs): State<JobQueue>,
    Extension(visitor): Extension<Visitor>,
    Open(before): Open,
    Json(request): Json<MazeChangeRequest>,
) -> Result<Json<MazeAnswer>, Rejection> {
    let language = visitor.language;
    let stale = MazeAnswer::Stale {
        message: t!(language, "maze-stale"),
    };
    if request.revision != before.draft.revision {
        return Ok(Json(stale));
    }
    let needs_copy = before.origin != Origin::Draft;
    let copy_question = t!(language, "maze-copy-question");
    let mut after = before.clone();
    let draft = &mut after.draft;
    let mut version = None;
    match request.change {
        MazeChange::Undo => draft.cursor = draft.cursor.saturating_sub(1),
        MazeChange::Redo => draft.cursor = draft.last.min(draft.cursor + 1),
        MazeChange::Rename(name) if tidy_name(&name).is_empty() => {}
        MazeChange::Rename(name) => draft.name = tidy_name(&name),
        MazeChange::Edit(edit) => {
            let (maze, number) = (after.maze, draft.cursor + 1);
            let outcome = jobs.run(move || {
                let changed = edited(&maze, &edit, request.confirmed, language)?;
                let version =
                    (changed != maze).then(|| MazeVersion::after(&edit, &changed, number));
                Ok((changed, version))
            });
            (after.maze, version) = match outcome.await? {
                Ok(outcome) => outcome,
                Err(MazeAnswer::Confirm { message }) if needs_copy => {
                    let message = format!("{copy_question}\n{message}");
                    return Ok(Json(MazeAnswer::Confirm { message }));
                }
                Err(answer) => return Ok(Json(answer)),
            };
            if version.is_some() {
                (draft.cursor, draft.last) = (number, number);
            }
        }
    }
    let renamed = draft.name != before.draft.name;
    if draft.cursor != before.draft.cursor && version.is_none() {
        let (id, number) = (draft.id.clone(), draft.cursor);
        let recipe = store.read(move |database| mazes::version(database, &id, number));
        after.maze = rebuild(recipe.await?).await?;
    } else if version.is_none() && !renamed {
        return Ok(Json(MazeAnswer::Unchanged));
    }
    if needs_copy {
        if !request.confirmed {
            let message = copy_question;
            return Ok(Json(MazeAnswer::Confirm { message }));
        }
        draft.id = token();
        if !renamed {
            draft.name = t!(language, "maze-copy-name", name = &before.draft.name);
        }
    }
    draft.revision += 1;
    draft.passable = request.walls == Walls::Passable;
    let draft = draft.clone();
    let sheet = jobs.run(move || {
        Box::new(MazeView::new(
            &after,
            request.walls,
            solve(&after.maze, request.walls),
            language,
        ))
    });
    let sheet = sheet.await?;
    let stored = keep(&store, &visitor, before, draft, version).await?;
    Ok(Json(if stored {
        MazeAnswer::Done { sheet }
    } else {
        stale
    }))
}

/// Returns false if another tab got there first.
async fn keep(
    store: &Store,
    visitor: &Visitor,
    before: OpenedMaze,
    draft: MazeDraft,
    version: Option<MazeVersion>,
) -> Result<bool, Refusal> {
    let owner = visitor.owner()?;
    let stored = store.write_within(visitor, &mazes::QUOTAS, move |database| {
        if before.origin != Origin::Draft {
            mazes::insert(database, owner, &draft, &MazeVersion::whole(&before.maze))?;
        }
        let advanced = mazes::advance(database, &draft)?;
        if let Some(version) = version.filter(|_| advanced) {
            mazes::replace_versions(database, &draft.id, draft.cursor, &version)?;
        }
        Ok(advanced)
    });
    stored.await
}
