//! Playing a maze oneself: each step is judged, and kept with any stars that it earns.

use axum::extract::State;
use axum::{Extension, Json};
use podhradi_model::maze::{GAME, Origin};
use podhradi_model::{Refusal, Refused, Visitor};
use podhradi_pages::daily::StreakExt;
use podhradi_pages::refusal::RefusalExt;

use super::opened::Open;
use super::walk_judge::{LONGEST_WALK, Walk, WalkRequest};
use crate::jobs::JobQueue;
use crate::rejection::Rejection;
use crate::store::walks::Walker;
use crate::store::{Store, daily};

pub async fn walk(
    State(store): State<Store>,
    State(jobs): State<JobQueue>,
    Extension(visitor): Extension<Visitor>,
    Open(opened): Open,
    Json(request): Json<WalkRequest>,
) -> Result<Json<Walk>, Rejection> {
    let language = visitor.language;
    if request
        .moves
        .as_ref()
        .is_some_and(|moves| moves.len() > LONGEST_WALK)
    {
        return Err(Refusal::new(Refused::TooLarge, "maze-walk-too-long")
            .detail(LONGEST_WALK)
            .into());
    }
    let walker = Walker {
        owner: visitor.owner()?,
        maze: opened.draft.id.clone(),
        walls: request.walls,
    };
    let reader = walker.clone();
    let before = (store.read(move |database| reader.load(database)).await).unwrap_or_default();
    let (origin, mut kept) = (opened.origin.clone(), before.clone());
    let judged = jobs.run(move || (Walk::new(&opened, &request, &mut kept, language), kept));
    let (mut walk, kept) = judged.await?;
    let stars = walk.stars;
    if walk.stale || (kept == before && stars.is_none()) {
        return Ok(Json(walk));
    }
    let streak = store.write(move |database| {
        walker.keep(database, &kept)?;
        let Some(stars) = stars else { return Ok(None) };
        walker.award(database, stars)?;
        let Origin::Day(day) = origin else {
            return Ok(None);
        };
        daily::solve(database, walker.owner, GAME, &day)?;
        daily::streak(database, walker.owner, GAME).map(Some)
    });
    // A full disk does not stop play, but the page says that nothing is kept.
    match streak.await {
        Ok(Some(streak)) if streak.days > 0 => walk.remark = Some(streak.text(language)),
        Ok(_) => {}
        Err(error) => {
            let cause = Refusal::from(error).message(language);
            walk.unkept = Some(t!(language, "maze-unkept", cause = cause));
        }
    }
    Ok(Json(walk))
}
