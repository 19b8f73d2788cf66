//! Finds the maze that an address names.

use axum::extract::{FromRef, FromRequestParts, Path};
use axum::http::request::Parts;
use axum::{Extension, RequestPartsExt};
use podhradi_maze::{Example, Maze};
use podhradi_pages::maze::PAGE_MAZE_SIDE;
use podhradi_pages::maze::opened::Opened;
use podhradi_pages::refusal::{Refusal, Refused};
use podhradi_pages::visitor::Visitor;

use crate::rejection::Rejection;
use crate::store::{Store, mazes};

pub struct Open(pub Opened);

pub fn read_stored(text: &str) -> Result<Maze, Refusal> {
    Maze::read(text.as_bytes(), PAGE_MAZE_SIDE)
        .map_err(|_| Refusal::new(Refused::BadInput, "maze-damaged"))
}

impl<S: Sync> FromRequestParts<S> for Open
where
    Store: FromRef<S>,
{
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Rejection> {
        let missing = || Refusal::new(Refused::NotFound, "maze-missing");
        let Path::<String>(id) = parts.extract().await.map_err(|_| missing())?;
        let Extension::<Visitor>(visitor) = parts.extract().await.map_err(|_| missing())?;
        if let Some(example) = Example::find(&id) {
            return Ok(Self(Opened::example(example, visitor.language)));
        }
        let store = Store::from_ref(state);
        let stored = store.read(move |database| mazes::load(database, &id));
        let (draft, text) = stored.await?.ok_or_else(missing)?;
        Ok(Self(Opened {
            maze: read_stored(&text)?,
            draft,
            example: None,
        }))
    }
}
