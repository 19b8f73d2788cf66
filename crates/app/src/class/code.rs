//! Reading, restoring and downloading what was handed in.

use std::collections::HashSet;
use std::io::{Cursor, Write};

use axum::Extension;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect};
use maud::Markup;
use podhradi_model::class::{Code, CodeVersion, Subject};
use podhradi_model::{GroupId, Language, Person, PersonId, Refusal, Refused, Visitor};
use podhradi_pages::class::{self, CodeVersionExt, listings};
use podhradi_pages::person::PersonExt;
use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::{Class, ClassState};
use crate::files::download;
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

    async fn all_code(&self, group: GroupId) -> Result<Vec<(Person, CodeVersion, Code)>, Refusal> {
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

/// A folder for each game, which `tournament` or `maze mark` takes as it is.
pub async fn archive(
    State(class): ClassState,
    Extension(visitor): Extension<Visitor>,
) -> Result<impl IntoResponse, Rejection> {
    let all = class.all_code(visitor.group()?).await?;
    let bytes = blocking(move || zipped(&all, visitor.language)).await?;
    Ok(download(
        "bots.zip",
        bytes.map_err(|_| Refusal::new(Refused::Internal, "refused-internal"))?,
    ))
}

fn zipped(all: &[(Person, CodeVersion, Code)], language: Language) -> ZipResult<Vec<u8>> {
    let (mut archive, mut taken) = (ZipWriter::new(Cursor::new(Vec::new())), HashSet::new());
    for (author, version, code) in all {
        let mut stem = format!("{}/{}", version.game, file_stem(&author.title(language)));
        // Some systems take `Ada` and `ADA` for one file.
        while !taken.insert(stem.to_lowercase()) {
            stem = format!("{stem}-{}", author.id.0);
        }
        archive.start_file(
            format!("{stem}.{}", code.script_language.extension()),
            SimpleFileOptions::default(),
        )?;
        archive.write_all(code.source.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}

/// A name that is one plain file on every system.
fn file_stem(name: &str) -> String {
    let stem = name.replace(|letter: char| !letter.is_alphanumeric(), "_");
    let device = stem.trim_end_matches(char::is_numeric).to_lowercase();
    let is_reserved = ["con", "prn", "aux", "nul", "com", "lpt"].contains(&device.as_str());
    if is_reserved { stem + "_" } else { stem }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_becomes_one_plain_file() {
        let stems = ["Žofie N.", "../a", "C:\\x", "nul", "COM1"].map(file_stem);
        assert_eq!(stems, ["Žofie_N_", "___a", "C__x", "nul_", "COM1_"]);
    }
}
