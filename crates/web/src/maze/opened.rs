//! The maze behind an address: an example, or a draft from the store.

use axum::RequestPartsExt;
use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use podhradi_maze::{Example, Maze, Walls};

use super::PAGE_MAZE_SIDE;
use crate::app::App;
use crate::rejection::Rejection;
use crate::store::mazes::{self, Draft};
use podhradi_pages::language::Language;
use podhradi_pages::refusal::{Refusal, Refused};
use podhradi_pages::visitor::Visitor;

#[derive(Clone)]
pub struct Opened {
    pub maze: Maze,
    /// An example reads as a draft that nobody has edited.
    pub draft: Draft,
    pub example: Option<Example>,
}

impl Opened {
    /// The rule that it opens under.
    pub fn walls(&self) -> Walls {
        if self.draft.passable {
            Walls::Passable
        } else {
            Walls::Solid
        }
    }
}

pub fn example_name(example: Example, language: Language) -> String {
    t!(language, &format!("maze-example-{}", example.id()))
}

pub fn read_stored(text: &str) -> Result<Maze, Refusal> {
    Maze::read(text.as_bytes(), PAGE_MAZE_SIDE)
        .map_err(|_| Refusal::new(Refused::BadInput, "maze-damaged"))
}

impl FromRequestParts<App> for Opened {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Rejection> {
        let missing = || Refusal::new(Refused::NotFound, "maze-missing");
        let Path::<String>(id) = parts.extract().await.map_err(|_| missing())?;
        let example = Example::find(&id);
        let (draft, maze) = if let Some(example) = example {
            let draft = Draft {
                id,
                name: example_name(
                    example,
                    (parts.extensions.get::<Visitor>())
                        .map_or_else(Default::default, |visitor| visitor.language),
                ),
                passable: example.walls() == Walls::Passable,
                ..Draft::default()
            };
            (draft, example.maze())
        } else {
            let stored = app.store.read(move |database| mazes::load(database, &id));
            let (draft, text) = stored.await?.ok_or_else(missing)?;
            (draft, read_stored(&text)?)
        };
        Ok(Self {
            maze,
            draft,
            example,
        })
    }
}
