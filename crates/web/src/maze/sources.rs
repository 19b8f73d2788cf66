//! Where drafts come from: an empty board, the generator, or a file.

use std::path::Path;

use axum::body::Bytes;
use axum::extract::{Query, State};
use axum::response::Redirect;
use axum::{Extension, Form, Json};
use podhradi_maze::{Example, Maze, SizeError, generate};
use podhradi_pages::language::Language;
use podhradi_pages::limits::NAME_CHARS;
use podhradi_pages::maze::editing::Loaded;
use podhradi_pages::maze::opened::Draft;
use podhradi_pages::maze::{PAGE_MAZE_SIDE, address};
use podhradi_pages::refusal::Refusal;
use podhradi_pages::visitor::Visitor;
use serde::Deserialize;

use crate::files::Upload;
use crate::rejection::Rejection;
use crate::searches::Searches;
use crate::start_error::StartError;
use crate::store::{Store, StoreError, mazes};
use crate::token::{short_seed, token};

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
    State(store): State<Store>,
    State(searches): State<Searches>,
    Extension(Visitor { language, .. }): Extension<Visitor>,
    Query(upload): Query<Upload>,
    bytes: Bytes,
) -> Result<Json<Loaded>, Rejection> {
    let read = searches.run(move || Maze::read(&bytes, PAGE_MAZE_SIDE));
    Ok(Json(match read.await? {
        Ok(maze) => Loaded::Kept {
            address: keep_file(&store, &upload.name, &maze).await?,
        },
        Err(error) => Loaded::faulty(&upload.name, error, language),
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
    State(store): State<Store>,
    State(searches): State<Searches>,
    Extension(Visitor { language, .. }): Extension<Visitor>,
    Form(form): Form<NewMaze>,
) -> Result<Redirect, Rejection> {
    let Some(kind) = form.kind else {
        let stars = store.read(mazes::stars).await.unwrap_or_default();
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
            keep(&store, t!(language, "maze-untitled"), &maze).await? + "?mode=edit"
        }
        Kind::Random => {
            let spies = number(&form.spies, "maze-spies", language)?;
            let seed = match form.seed.trim() {
                "" => short_seed(),
                text => number(text, "maze-seed", language)?,
            };
            let draw = move || generate(width, height, spies, seed);
            let maze = (searches.run(draw).await?)
                .map_err(|error| Refusal::bad_input(language.explain("maze-error", &error)))?;
            let name = t!(language, "maze-random-name", seed = seed.to_string());
            keep(&store, name, &maze).await?
        }
    };
    Ok(Redirect::to(&page))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_maze_too_large_for_the_page_is_not_stored() {
        let folder = tempfile::tempdir().unwrap();
        let store = |width| store_maze(folder.path(), "wide.txt", &Maze::empty(width, 1).unwrap());
        assert!(store(256).unwrap().starts_with("/maze/"));
        assert!(store(257).unwrap_err().to_string().contains("at most 256"));
    }
}
