//! Reading and restoring what was handed in.

use axum::Extension;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::Redirect;
use maud::Markup;
use podhradi_model::class::{Code, CodeVersion, Subject};
use podhradi_model::{GroupId, Person, PersonId, Refusal, Visitor};
use podhradi_pages::class::{self, CodeVersionExt, listings};

use super::{Class, ClassState};
use crate::jobs::blocking;
use crate::rejection::Rejection;
use crate::store::class::bots;

impl Class {
    async fn version(&self, visitor: &Visitor, id: i64) -> Result<(CodeVersion, Code), Refusal> {
        let found = self
            .store
            .read(move |database| bots::version(database, id))
            .await?;
        found
            .filter(|found| visitor.may_touch(found.0.owner))
            .ok_or_else(Refusal::not_found)
    }

    fn author(&self, id: PersonId) -> Result<Person, Refusal> {
        self.household.person(id).ok_or_else(Refusal::not_found)
    }

    pub(super) async fn all_code(
        &self,
        group: GroupId,
    ) -> Result<Vec<(Person, CodeVersion, Code)>, Refusal> {
        let all = self
            .store
            .read(move |database| bots::all_code(database, group));
        let all = all.await?.into_iter();
        Ok(all
            .filter_map(|(version, code)| {
                Some((self.household.person(version.owner)?, version, code))
            })
            .collect())
    }
}

pub async fn version(
    State(class): ClassState,
    Path(id): Path<i64>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    let (version, code) = class.version(&visitor, id).await?;
    let piece = (class.author(version.owner)?, version, code);
    let title = piece.1.title(visitor.language);
    Ok(listings(&visitor, &title, &[piece]))
}

pub async fn restore(
    State(class): ClassState,
    Path(id): Path<i64>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Redirect, Rejection> {
    let (version, code) = class.version(&visitor, id).await?;
    class
        .replace_draft(visitor.owner()?, version.game, code)
        .await
}

pub async fn delete(
    State(class): ClassState,
    Path(id): Path<i64>,
    Extension(visitor): Extension<Visitor>,
) -> Result<StatusCode, Rejection> {
    let (version, _) = class.version(&visitor, id).await?;
    class
        .store
        .erase(move |database| bots::delete(database, id))
        .await?;
    class.trials.forget(&version);
    Ok(StatusCode::NO_CONTENT)
}

pub async fn pupil(
    State(class): ClassState,
    Path(id): Path<PersonId>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    let read = class.store.read(move |database| {
        let work = |game: Subject| {
            Ok((
                game,
                bots::draft(database, id, game.name(), None)?.map(|draft| draft.0),
                bots::versions(database, id, game.name())?,
            ))
        };
        Subject::all()
            .map(work)
            .collect::<rusqlite::Result<Vec<_>>>()
    });
    Ok(class::pupil_page(
        &visitor,
        &class.author(id)?,
        &read.await?,
        &class.gradebook(&visitor, None, Some(id)).await?,
    ))
}

pub async fn all(
    State(class): ClassState,
    Extension(visitor): Extension<Visitor>,
) -> Result<Markup, Rejection> {
    let (all, title) = (
        class.all_code(visitor.group()?).await?,
        t!(visitor.language, "class-all-code"),
    );
    Ok(blocking(move || listings(&visitor, &title, &all)).await?)
}
