//! Where drafts come from: an empty board, the generator, or a file.

use axum::Extension;
use std::path::Path;

use axum::body::Bytes;
use axum::extract::{Query, State};
use axum::response::Redirect;
use axum::{Form, Json};
use podhradi_maze::{Example, Maze, SizeError, generate};
use serde::Deserialize;
use serde_json::{Value, json};

use super::address;
use crate::StartError;
use crate::app::Shared;
use crate::files::Upload;
use crate::limits::NAME_CHARS;
use crate::rejection::Rejection;
use crate::store::mazes::{self, Draft};
use crate::store::{Store, StoreError};
use crate::token::{short_seed, token};
use podhradi_pages::language::Language;
use podhradi_pages::refusal::Refusal;
use podhradi_pages::visitor::Visitor;

/// The most columns, and the most rows, of a maze on the page.
pub const PAGE_MAZE_SIDE: usize = 256;

/// Keeps the maze of a file among the drafts in a data folder, and returns the path of its page.
/// A server may be running on that folder. A maze beyond [`PAGE_MAZE_SIDE`] is refused.
pub fn store_maze(folder: &Path, file_name: &str, maze: &Maze) -> Result<String, StartError> {
    let data_error = |cause| StartError::data(folder, cause);
    check_side(maze.width().max(maze.height()))
        .map_err(|error| data_error(StoreError::Other(error.to_string())))?;
    let store = Store::open(folder).map_err(data_error)?;
    let runtime = tokio::runtime::Builder::new_current_thread().build();
    (runtime.map_err(StartError::Threads)?)
        .block_on(keep_file(&store, file_name, maze))
        .map_err(data_error)
}

fn check_side(side: usize) -> Result<(), SizeError> {
    let limit = PAGE_MAZE_SIDE;
    (side <= limit)
        .then_some(())
        .ok_or(SizeError::TooLarge { limit })
}

/// A name that fits a card and a title. It is empty if nothing of `text` would show.
pub fn tidy_name(text: &str) -> String {
    let letters = text.trim().chars().filter(|letter| !letter.is_control());
    letters.take(NAME_CHARS).collect()
}

async fn keep_file(store: &Store, file_name: &str, maze: &Maze) -> Result<String, StoreError> {
    let stem = Path::new(file_name).file_stem().unwrap_or_default();
    let mut name = tidy_name(&stem.to_string_lossy());
    if name.is_empty() {
        name = format!("{}×{}", maze.width(), maze.height());
    }
    Ok(keep(store, name, maze).await? + "?mode=watch")
}

/// Opening one file again and again does not fill the gallery with copies.
async fn keep(store: &Store, name: String, maze: &Maze) -> Result<String, StoreError> {
    let text = maze.to_string();
    let id = store.write(move |database| {
        if let Some(id) = mazes::twin(database, &name, &text)? {
            return Ok(id);
        }
        let draft = Draft {
            id: token(),
            name,
            ..Draft::default()
        };
        mazes::insert(database, &draft, &text).map(|()| draft.id)
    });
    Ok(address(&id.await?))
}

/// Answers with the address of the draft, or with what is wrong and where.
pub async fn load(
    State(app): Shared,
    Extension(Visitor { language, .. }): Extension<Visitor>,
    Query(upload): Query<Upload>,
    bytes: Bytes,
) -> Result<Json<Value>, Rejection> {
    let read = app.searches.run(move || Maze::read(&bytes, PAGE_MAZE_SIDE));
    Ok(Json(match read.await? {
        Ok(maze) => json!({ "address": keep_file(&app.store, &upload.name, &maze).await? }),
        Err(error) => json!({
            "cause": language.explain("maze-error", &error.problem),
            "heading": t!(language, "maze-error-place",
                file = &upload.name, line = error.place.line, column = error.place.column),
            "place": error.place,
        }),
    }))
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    Empty,
    Random,
}

/// Numbers come as text, so that a bad one gets a message that names its field.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct NewMaze {
    kind: Option<Kind>,
    width: String,
    height: String,
    spies: String,
    seed: String,
}

fn number<T: std::str::FromStr>(text: &str, field: &str, language: Language) -> Result<T, Refusal> {
    text.trim().parse().map_err(|_| {
        let field = t!(language, field);
        Refusal::bad_input(t!(language, "maze-error-number", field = field))
    })
}

pub async fn create(
    State(app): Shared,
    Extension(Visitor { language, .. }): Extension<Visitor>,
    Form(form): Form<NewMaze>,
) -> Result<Redirect, Rejection> {
    let Some(kind) = form.kind else {
        let stars = app.store.read(mazes::stars).await.unwrap_or_default();
        let unsolved = (Example::ALL.iter()).find(|example| !stars.contains_key(example.id()));
        let example = unsolved.unwrap_or(&Example::ALL[0]);
        return Ok(Redirect::to(&address(example.id())));
    };
    let width: usize = number(&form.width, "maze-columns", language)?;
    let height: usize = number(&form.height, "maze-rows", language)?;
    let bad_size = |error| Refusal::bad_input(language.explain("maze-error", &error));
    check_side(width.max(height)).map_err(bad_size)?;
    let page = match kind {
        Kind::Empty => {
            let maze = Maze::empty(width, height).map_err(bad_size)?;
            keep(&app.store, t!(language, "maze-untitled"), &maze).await? + "?mode=edit"
        }
        Kind::Random => {
            let spies = number(&form.spies, "maze-spies", language)?;
            let seed = match form.seed.trim() {
                "" => short_seed(),
                text => number(text, "maze-seed", language)?,
            };
            let draw = move || generate(width, height, spies, seed);
            let maze = (app.searches.run(draw).await?)
                .map_err(|error| Refusal::bad_input(language.explain("maze-error", &error)))?;
            let name = t!(language, "maze-random-name", seed = seed.to_string());
            keep(&app.store, name, &maze).await?
        }
    };
    Ok(Redirect::to(&page))
}
