//! One maze as a page, as data for that page, and as files.

use axum::extract::{Query, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use maud::Markup;
use podhradi_maze::{Walls, solve};
use podhradi_model::Visitor;
use podhradi_model::link::Linked;
use podhradi_model::maze::OpenedMaze;
use podhradi_pages::maze::sheet::MazeView;
use podhradi_pages::maze::{self, MazePicture};
use serde::Deserialize;

use super::opened::Open;
use crate::files::download;
use crate::jobs::{JobQueue, blocking};
use crate::links::Sender;
use crate::rejection::Rejection;

/// The query that chooses between solid and passable walls.
#[derive(Deserialize)]
pub struct WallsQuery {
    walls: Option<Walls>,
}

pub async fn page(Extension(visitor): Extension<Visitor>, Open(opened): Open) -> Markup {
    maze::page::page(&visitor, &opened)
}

pub async fn sheet(
    State(jobs): State<JobQueue>,
    Extension(Visitor { language, .. }): Extension<Visitor>,
    Query(rule): Query<WallsQuery>,
    Open(opened): Open,
) -> Result<Json<MazeView>, Rejection> {
    let rule = rule.walls.unwrap_or(opened.walls());
    let sheet = move || {
        Json(MazeView::new(
            &opened,
            rule,
            solve(&opened.maze, rule),
            language,
        ))
    };
    Ok(jobs.run(sheet).await?)
}

pub async fn thumbnail(Open(opened): Open) -> Result<impl IntoResponse, Rejection> {
    let picture = blocking(move || maze::thumbnail(&opened.maze)).await?;
    Ok(([(CONTENT_TYPE, "image/svg+xml")], picture))
}

pub async fn file(Open(OpenedMaze { maze, draft, .. }): Open) -> impl IntoResponse {
    download(&format!("{}.txt", draft.name), maze.to_string())
}

pub async fn link(
    Query(rule): Query<WallsQuery>,
    Open(opened): Open,
    sender: Sender,
) -> Result<Markup, Rejection> {
    let walls = rule.walls.unwrap_or(opened.walls());
    let (name, file) = (opened.draft.name, opened.maze.to_string());
    sender
        .offer(move || Ok(Linked::Maze { name, walls, file }))
        .await
}

pub async fn picture(
    State(jobs): State<JobQueue>,
    Query(rule): Query<WallsQuery>,
    Open(opened): Open,
) -> Result<impl IntoResponse, Rejection> {
    let rule = rule.walls.unwrap_or(opened.walls());
    let OpenedMaze { maze, draft, .. } = opened;
    let picture = jobs.run(move || {
        let path = solve(&maze, rule);
        let picture = MazePicture::new(&maze).solution(path.as_ref(), rule);
        picture.animated().to_string()
    });
    Ok(download(&format!("{}.svg", draft.name), picture.await?))
}
