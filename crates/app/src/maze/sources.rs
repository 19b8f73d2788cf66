//! Where drafts come from: an empty board, the generator, a file or a link.

use std::path::Path;

use axum::body::Bytes;
use axum::extract::{Query, State};
use axum::response::Redirect;
use axum::{Extension, Form, Json};
use podhradi_maze::{Maze, SizeError, Walls, generate};
use podhradi_model::limits::NAME_CHARS;
use podhradi_model::maze::{MazeDraft, PAGE_MAZE_SIDE, day_id};
use podhradi_model::{Message, PersonId, Refusal, Visitor};
use podhradi_pages::maze::address;
use rusqlite::Connection;
use serde::Deserialize;

use super::edit_messages::MazeLoaded;
use crate::files::Upload;
use crate::jobs::JobQueue;
use crate::links::faulty;
use crate::rejection::Rejection;
use crate::store::mazes::{self, MazeVersion};
use crate::store::{Store, StoreError, daily, walks};
use crate::token::{short_seed, token};

const WATCHING: &str = "?mode=watch";

/// Keeps the maze of a file among the host's drafts, and returns the path of its page. A maze that
/// is too large for the page is refused.
pub async fn store_maze(store: &Store, file_name: &str, maze: &Maze) -> Result<String, StoreError> {
    check_side(maze.width().max(maze.height()))
        .map_err(|error| StoreError::Other(error.to_string()))?;
    let (name, first) = (name_of_file(file_name, maze), MazeVersion::whole(maze));
    let kept = store
        .write(move |database| insert_once(database, PersonId::HOST, name, Walls::Solid, &first));
    Ok(kept.await? + WATCHING)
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

fn name_of_file(file_name: &str, maze: &Maze) -> String {
    let stem = Path::new(file_name).file_stem().unwrap_or_default();
    name_or_size(&stem.to_string_lossy(), maze)
}

fn name_or_size(name: &str, maze: &Maze) -> String {
    let name = Some(tidy_name(name)).filter(|name| !name.is_empty());
    name.unwrap_or_else(|| format!("{}×{}", maze.width(), maze.height()))
}

/// Returns the draft's address. Opening one file again and again does not fill the gallery with copies.
fn insert_once(
    database: &Connection,
    owner: PersonId,
    name: String,
    walls: Walls,
    first: &MazeVersion,
) -> rusqlite::Result<String> {
    if let Some(id) = mazes::twin(database, owner, &name, first)? {
        return Ok(address(&id));
    }
    let draft = MazeDraft {
        id: token(),
        name,
        passable: walls == Walls::Passable,
        ..MazeDraft::default()
    };
    mazes::insert(database, owner, &draft, first).map(|()| address(&draft.id))
}

async fn keep(
    store: &Store,
    visitor: &Visitor,
    name: String,
    walls: Walls,
    maze: &Maze,
) -> Result<String, Refusal> {
    let (owner, first) = (visitor.owner()?, MazeVersion::whole(maze));
    let insert = move |database: &Connection| insert_once(database, owner, name, walls, &first);
    store.write_within(visitor, &mazes::QUOTAS, insert).await
}

/// Answers with the address of the draft, or with what is wrong and where.
pub async fn load(
    State(store): State<Store>,
    State(jobs): State<JobQueue>,
    Extension(visitor): Extension<Visitor>,
    Query(upload): Query<Upload>,
    bytes: Bytes,
) -> Result<Json<MazeLoaded>, Rejection> {
    let read = jobs.run(move || Maze::read(&bytes, PAGE_MAZE_SIDE));
    Ok(Json(match read.await? {
        Ok(maze) => MazeLoaded::Kept {
            address: keep(
                &store,
                &visitor,
                name_of_file(&upload.name, &maze),
                Walls::Solid,
                &maze,
            )
            .await?
                + WATCHING,
        },
        Err(error) => MazeLoaded::faulty(&upload.name, error, visitor.language),
    }))
}

/// Returns the address at which the maze is played, so that its path stays a secret.
pub async fn open_link(
    store: &Store,
    jobs: &JobQueue,
    visitor: &Visitor,
    name: &str,
    walls: Walls,
    file: String,
) -> Result<String, Refusal> {
    let read = jobs.run(move || Maze::read(file.as_bytes(), PAGE_MAZE_SIDE));
    let maze =
        (read.await?).map_err(|error| faulty(Refusal::of_error("maze-error", &error.problem)))?;
    let page = keep(store, visitor, name_or_size(name, &maze), walls, &maze).await?;
    Ok(match walls {
        Walls::Solid => page + "?walls=solid",
        Walls::Passable => page + "?walls=passable",
    })
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum NewMazeKind {
    Empty,
    Random,
}

/// Numbers come as text, so that a bad one gets a message that names its field.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct NewMaze {
    kind: Option<NewMazeKind>,
    width: String,
    height: String,
    spies: String,
    seed: String,
    /// The rule of the page that asks for it.
    walls: Option<Walls>,
}

fn number<T: std::str::FromStr>(text: &str, label: &'static str) -> Result<T, Refusal> {
    let wrong = |_| Refusal::bad_input("maze-error-number").with("field", Message::new(label));
    text.trim().parse().map_err(wrong)
}

pub async fn create(
    State(store): State<Store>,
    State(jobs): State<JobQueue>,
    Extension(visitor): Extension<Visitor>,
    Form(form): Form<NewMaze>,
) -> Result<Redirect, Rejection> {
    let (language, owner) = (visitor.language, visitor.owner()?);
    let Some(kind) = form.kind else {
        let stars = store.read(move |database| walks::stars(database, owner));
        let next = podhradi_model::maze::next_example(&stars.await.unwrap_or_default());
        let id = next.map_or_else(|| day_id(&daily::today()), |next| next.id().to_owned());
        return Ok(Redirect::to(&address(&id)));
    };
    let width: usize = number(&form.width, "maze-columns")?;
    let height: usize = number(&form.height, "maze-rows")?;
    let bad_size = |error| Refusal::of_error("maze-error", &error);
    check_side(width.max(height)).map_err(bad_size)?;
    let page = match kind {
        NewMazeKind::Empty => {
            let maze = Maze::empty(width, height).map_err(bad_size)?;
            let query = match form.walls {
                Some(Walls::Passable) => "?mode=edit&walls=passable",
                _ => "?mode=edit",
            };
            keep(
                &store,
                &visitor,
                t!(language, "maze-untitled"),
                Walls::Solid,
                &maze,
            )
            .await?
                + query
        }
        NewMazeKind::Random => {
            let spies = number(&form.spies, "maze-spies")?;
            let seed = match form.seed.trim() {
                "" => short_seed(),
                text => number(text, "maze-seed")?,
            };
            let draw = move || generate(width, height, spies, seed);
            let maze =
                (jobs.run(draw).await?).map_err(|error| Refusal::of_error("maze-error", &error))?;
            let name = t!(language, "maze-random-name", seed = seed.to_string());
            keep(&store, &visitor, name, Walls::Solid, &maze).await?
        }
    };
    Ok(Redirect::to(&page))
}
