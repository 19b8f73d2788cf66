//! One gesture of the editor: checked, solved and stored before the page hears of it.

use axum::extract::State;
use axum::{Extension, Json};
use podhradi_maze::Walls;
use podhradi_pages::maze::editing::{Answer, Change, Request, edited};
use podhradi_pages::maze::opened::{Draft, Opened, Origin};
use podhradi_pages::maze::sheet::Sheet;
use podhradi_pages::refusal::Refusal;
use podhradi_pages::visitor::Visitor;

use super::opened::{Open, rebuild};
use super::sources::tidy_name;
use crate::jobs::JobQueue;
use crate::rejection::Rejection;
use crate::store::Store;
use crate::store::mazes::{self, Version};
use crate::token::token;

pub async fn change(
    State(store): State<Store>,
    State(jobs): State<JobQueue>,
    Extension(visitor): Extension<Visitor>,
    Open(before): Open,
    Json(request): Json<Request>,
) -> Result<Json<Answer>, Rejection> {
    let language = visitor.language;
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
            let (maze, number) = (after.maze, draft.cursor + 1);
            let outcome = jobs.run(move || {
                let changed = edited(&maze, &edit, request.confirmed, language)?;
                let version = (changed != maze).then(|| Version::after(&edit, &changed, number));
                Ok((changed, version))
            });
            (after.maze, version) = match outcome.await? {
                Ok(outcome) => outcome,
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
        return Ok(Json(Answer::Unchanged));
    }
    if before.origin != Origin::Draft {
        draft.id = token();
        if !renamed {
            draft.name = t!(language, "maze-copy-name", name = &before.draft.name);
        }
    }
    draft.revision += 1;
    draft.passable = request.walls == Walls::Passable;
    let draft = draft.clone();
    let sheet = jobs.run(move || Box::new(Sheet::new(&after, request.walls, language)));
    let sheet = sheet.await?;
    let stored = keep(&store, &visitor, before, draft, version).await?;
    Ok(Json(if stored {
        Answer::Done { sheet }
    } else {
        stale
    }))
}

/// Returns false if another tab got there first.
async fn keep(
    store: &Store,
    visitor: &Visitor,
    before: Opened,
    draft: Draft,
    version: Option<Version>,
) -> Result<bool, Refusal> {
    let owner = visitor.owner()?;
    let stored = store.write_within(visitor, &mazes::QUOTAS, move |database| {
        if before.origin != Origin::Draft {
            mazes::insert(database, owner, &draft, &Version::whole(&before.maze))?;
        }
        let advanced = mazes::advance(database, &draft)?;
        if let Some(version) = version.filter(|_| advanced) {
            mazes::replace_versions(database, &draft.id, draft.cursor, &version)?;
        }
        Ok(advanced)
    });
    stored.await
}
