//! Finds the maze that an address names.

use axum::extract::{FromRef, FromRequestParts, Path};
use axum::http::request::Parts;
use axum::{Extension, RequestPartsExt};
use podhradi_maze::{Example, Maze};
use podhradi_pages::maze::opened::{DAY_PREFIX, Opened, Origin};
use podhradi_pages::refusal::{Refusal, Refused};
use podhradi_pages::visitor::Visitor;

use crate::jobs::blocking;
use crate::rejection::Rejection;
use crate::store::mazes::{self, Recipe};
use crate::store::{Store, daily};

pub struct Open(pub Opened);

/// Also what another's maze gets, so that nobody learns which exist.
pub fn missing() -> Refusal {
    Refusal::new(Refused::NotFound, "maze-missing")
}

pub async fn rebuild(recipe: Recipe) -> Result<Maze, Refusal> {
    let maze = blocking(move || recipe.maze()).await?;
    maze.ok_or_else(|| Refusal::bad_input("maze-damaged"))
}

impl<S: Sync> FromRequestParts<S> for Open
where
    Store: FromRef<S>,
{
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Rejection> {
        let Path::<String>(id) = parts.extract().await.map_err(|_| missing())?;
        let Extension::<Visitor>(visitor) = parts.extract().await.map_err(|_| missing())?;
        if let Some(example) = Example::find(&id) {
            return Ok(Self(Opened::example(example, visitor.language)));
        }
        let store = Store::from_ref(state);
        if let Some(date) = id.strip_prefix(DAY_PREFIX).map(str::to_owned) {
            let day = store.read(move |database| daily::find(database, &date));
            let day = day.await?.ok_or_else(missing)?;
            return Ok(Self(
                blocking(move || Opened::day(day, visitor.language)).await?,
            ));
        }
        let stored = store.read(move |database| match mazes::owner(database, &id)? {
            Some(owner) if visitor.may_touch(owner) => mazes::load(database, &id),
            _ => Ok(None),
        });
        let (draft, recipe) = stored.await?.ok_or_else(missing)?;
        Ok(Self(Opened {
            maze: rebuild(recipe).await?,
            draft,
            origin: Origin::Draft,
        }))
    }
}
