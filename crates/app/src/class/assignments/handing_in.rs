//! A pupil's side of an assignment.

use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::Redirect;
use axum::{Extension, Form};
use maud::Markup;
use podhradi_model::class::limits::HAND_INS;
use podhradi_model::class::{Assignment, Goal, Work};
use podhradi_model::design::{Design, Fitting};
use podhradi_model::{PersonId, Refusal, Refused, Visitor};
use podhradi_pages::class::assignments::pupil::{self, OwnWork};
use podhradi_pages::class::cards;
use serde::Deserialize;

use super::measuring::{board_work, read_work};
use crate::class::{Class, ClassState};
use crate::files::Upload;
use crate::jobs::{blocking, to_its_end};
use crate::rejection::Rejection;
use crate::store::class::assignments;
use crate::store::class::hand_ins::{self, Added};
use crate::store::{designs, mazes};

const OWN_WORK_SHOWN: u32 = 8;

/// Code from the editor, one of the pupil's mazes, or one of their designs.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum Offered {
    Code { extension: String, source: String },
    Maze { maze: String },
    Board { design: String },
}

impl Class {
    /// Stores the work, and has it checked. `file_time` is that of a homework file.
    pub(super) async fn take(
        &self,
        visitor: &Visitor,
        assignment: Assignment,
        (owner, work): (PersonId, Work),
        file_time: Option<i64>,
    ) -> Result<(), Refusal> {
        let conflict = |code| Refusal::new(Refused::Conflict, code);
        let fingerprint = match (&assignment.brief.goal, work.code()) {
            (Goal::Bot { game, .. }, Some(code)) if cards::have_written(&code, *game) => {
                Work::OF_CARDS
            }
            _ => work.fingerprint(),
        };
        let add = move |database: &_| {
            // Else one pupil could fill all the room for checks.
            if file_time.is_none() && hand_ins::is_any_unchecked(database, owner)? {
                return Ok(Err(conflict("assignment-one-at-a-time")));
            }
            Ok(
                match hand_ins::add(
                    database,
                    &assignment,
                    owner,
                    (&work, fingerprint),
                    file_time,
                )? {
                    Added::New(id) => Ok(id),
                    Added::Known => Err(conflict("assignment-same-work")),
                    Added::TooMany => {
                        Err(conflict("assignment-too-many-hand-ins").detail(HAND_INS))
                    }
                },
            )
        };
        let (store, checker, visitor) = (self.store.clone(), self.checker.clone(), visitor.clone());
        to_its_end(async move {
            store
                .write(add)
                .await?
                .map(|id| checker.queue(&visitor, [id]))
        })
        .await
    }

    async fn own_maze(&self, owner: PersonId, id: String) -> Result<String, Refusal> {
        let load = move |database: &_| match mazes::owner(database, &id)? == Some(owner) {
            true => mazes::load(database, &id),
            false => Ok(None),
        };
        let (_, recipe) = self
            .store
            .read(load)
            .await?
            .ok_or_else(Refusal::not_found)?;
        let maze = blocking(move || recipe.maze()).await?;
        Ok(maze.ok_or_else(Refusal::not_found)?.to_string())
    }
}

pub async fn page(
    State(class): ClassState,
    Path(id): Path<i64>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    let owner = visitor.owner()?;
    let book = class.gradebook(&visitor, Some(id), Some(owner)).await?;
    let goal = book.assignments[0].brief.goal.clone();
    let own = class.store.read(move |database| {
        Ok(match goal {
            Goal::Maze { .. } => {
                let mut latest = mazes::list(database, owner, 1)?.drafts;
                latest.truncate(OWN_WORK_SHOWN as usize);
                OwnWork::Mazes(latest)
            }
            Goal::Board { .. } => {
                OwnWork::Designs(designs::list(database, owner, None, OWN_WORK_SHOWN)?)
            }
            Goal::Bot { .. } | Goal::Solver { .. } => OwnWork::Code,
        })
    });
    let own = own.await?;
    Ok(blocking(move || pupil::page(&visitor, &book, owner, &own)).await?)
}

pub async fn live(
    State(class): ClassState,
    Path(id): Path<i64>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    let owner = visitor.owner()?;
    let book = class.gradebook(&visitor, Some(id), Some(owner)).await?;
    Ok(pupil::live(&visitor, &book, owner))
}

/// Leads to its workshop, which then shows it.
pub async fn start(
    State(class): ClassState,
    Path(id): Path<i64>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Redirect, Rejection> {
    let (owner, assignment) = (visitor.owner()?, class.assignment(&visitor, id).await?);
    let subject = assignment
        .brief
        .goal
        .subject()
        .ok_or_else(Refusal::not_found)?;
    let start = move |database: &_| assignments::start(database, id, owner);
    class.store.write(start).await?;
    Ok(Redirect::to(&format!("/class/{subject}")))
}

pub async fn hand_in(
    State(class): ClassState,
    Path(id): Path<i64>,
    Extension(visitor): Extension<Visitor>,
    Form(offered): Form<Offered>,
) -> Result<StatusCode, Rejection> {
    let (owner, assignment) = (visitor.owner()?, class.assignment(&visitor, id).await?);
    let (extension, text) = match offered {
        Offered::Code { extension, source } => (extension, source),
        Offered::Maze { maze } => (String::new(), class.own_maze(owner, maze).await?),
        Offered::Board { design } => {
            let fit = move || Ok::<_, Refusal>(Fitting::new(Design::from_json(&design)?)?.game?);
            (String::new(), board_work(&blocking(fit).await??).source)
        }
    };
    let goal = assignment.brief.goal.clone();
    let work = blocking(move || read_work(&goal, &extension, text.as_bytes())).await??;
    class
        .take(&visitor, assignment, (owner, work), None)
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn hand_in_file(
    State(class): ClassState,
    Path(id): Path<i64>,
    Query(upload): Query<Upload>,
    Extension(visitor): Extension<Visitor>,
    bytes: Bytes,
) -> Result<Redirect, Rejection> {
    let (owner, assignment) = (visitor.owner()?, class.assignment(&visitor, id).await?);
    let (goal, address) = (assignment.brief.goal.clone(), assignment.address());
    let read = move || {
        read_work(&goal, upload.extension(), &bytes).map_err(|refusal| upload.refusal(refusal))
    };
    let work = blocking(read).await??;
    class
        .take(&visitor, assignment, (owner, work), None)
        .await?;
    Ok(Redirect::to(&address))
}
