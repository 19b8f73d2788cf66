//! Playing a maze oneself.

use axum::extract::State;
use axum::{Extension, Json};
use podhradi_pages::maze::walk::{Request, Walk, follow};
use podhradi_pages::visitor::Visitor;

use super::opened::Open;
use crate::rejection::Rejection;
use crate::searches::Searches;
use crate::store::{Store, mazes};

pub async fn walk(
    State(store): State<Store>,
    State(searches): State<Searches>,
    Extension(Visitor { language, .. }): Extension<Visitor>,
    Open(opened): Open,
    Json(request): Json<Request>,
) -> Result<Json<Walk>, Rejection> {
    let example = (opened.example).filter(|example| example.walls() == request.walls);
    let stale = request.revision != opened.draft.revision;
    let walk = searches.run(move || follow(&opened.maze, &request, language));
    let walk = walk.await?;
    if let (Some(example), Some(stars)) = (example, walk.stars) {
        let award = move |database: &_| mazes::award(database, example.id(), stars);
        // A full disk must not spoil the win.
        let _ = store.write(award).await;
    }
    Ok(Json(Walk { stale, ..walk }))
}
