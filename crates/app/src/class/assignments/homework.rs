//! Homework with no server: the link comes in on the pupil's device, and the file at the desk.

use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Redirect};
use axum::{Extension, Form};
use maud::Markup;
use podhradi_model::class::limits::{ASSIGNMENTS, BOARD_BYTES, BOARD_NAME_CHARS};
use podhradi_model::class::{ClassRules, Goal, HomeworkFile, HomeworkLink, typed_text};
use podhradi_model::limits::NAME_CHARS;
use podhradi_model::{Person, PersonId, Refusal, Visitor, link, names};
use podhradi_pages::class::assignments::homework::{self, Receipt};
use serde::Deserialize;

use super::measuring::read_work;
use super::{plain_words, setting};
use crate::class::archive::file_stem;
use crate::class::{Class, ClassState};
use crate::files::download;
use crate::jobs::blocking;
use crate::links::LinkForm;
use crate::rejection::Rejection;
use crate::store::class::{assignments, boards};
use crate::store::settings::{self, SITE};
use crate::token::is_token;

const SITE_CHARS: usize = 300;

impl Class {
    /// Where the static site is published, if the host has said.
    pub(super) async fn site(&self) -> Result<Option<String>, Refusal> {
        Ok(self
            .store
            .read(|database| settings::get(database, SITE))
            .await?)
    }

    /// Puts a link's board among those that a bot can be tried on.
    async fn keep_board(&self, visitor: &Visitor, goal: &Goal) -> Result<(), Refusal> {
        let Goal::Bot { rules, .. } = goal else {
            return Ok(());
        };
        let ClassRules {
            text,
            board: Some(name),
        } = rules.clone()
        else {
            return Ok(());
        };
        // A version's number may follow the name.
        if text.len() > BOARD_BYTES || name.chars().count() > 2 * BOARD_NAME_CHARS {
            return Err(link::broken());
        }
        let (group, owner, visitor) = (visitor.group()?, visitor.owner()?, visitor.clone());
        let add = move |database: &_| {
            if !(boards::open_to(database, &visitor)?.iter()).any(|board| board.text == text) {
                boards::add(database, group, owner, &name, &text)?;
            }
            Ok(())
        };
        Ok(self.store.write(add).await?)
    }

    async fn receive(
        &self,
        visitor: &Visitor,
        bytes: &[u8],
        chosen: Option<PersonId>,
    ) -> Result<Receipt, Refusal> {
        let file = HomeworkFile::read(bytes)?;
        let shortened = |text: &str| names::tidy(text).chars().take(100).collect::<String>();
        let find = move |database: &_| assignments::with_key(database, &file.key);
        let assignment = (self.store.read(find).await?).filter(|found| !found.is_from_link);
        let assignment = assignment.ok_or_else(|| {
            Refusal::bad_input("homework-unknown-assignment").detail(shortened(&file.title))
        })?;
        if assignment.group != visitor.group()? {
            let group = self
                .household
                .group(assignment.group)
                .map(|group| group.name);
            return Err(
                Refusal::bad_input("homework-other-group").detail(group.unwrap_or_default())
            );
        }
        let goal = assignment.brief.goal.clone();
        let read = move || read_work(&goal, &file.work.extension, file.work.source.as_bytes());
        let (work, pupils) = (blocking(read).await??, self.pupils(visitor, None)?);
        let pupil = match chosen {
            Some(id) => pupils.iter().find(|pupil| pupil.id == id),
            None => called(&pupils, &file.pupil),
        };
        let Some(pupil) = pupil.cloned() else {
            let name = shortened(&file.pupil);
            return Ok(Receipt::Nobodys { name, pupils });
        };
        self.take(
            visitor,
            assignment.clone(),
            (pupil.id, work),
            Some(file.time),
        )
        .await?;
        Ok(Receipt::Taken { pupil, assignment })
    }
}

/// The pupil of this name, or else the only one whose name differs just in accents and word order.
fn called<'a>(pupils: &'a [Person], name: &str) -> Option<&'a Person> {
    let sorted = |name| {
        let mut words = plain_words(name);
        words.sort();
        words
    };
    let (key, words) = (names::key(name), sorted(name));
    let alike = pupils
        .iter()
        .filter(|pupil| !words.is_empty() && sorted(&pupil.name) == words);
    let only = match Vec::from_iter(alike)[..] {
        [only] => Some(only),
        _ => None,
    };
    (pupils.iter().find(|pupil| names::key(&pupil.name) == key)).or(only)
}

#[derive(Deserialize)]
pub struct SiteForm {
    site: String,
}

pub async fn set_site(
    State(class): ClassState,
    Form(form): Form<SiteForm>,
) -> Result<StatusCode, Rejection> {
    // The address bar of an open site has the present page in its fragment.
    let typed = form.site.split('#').next().unwrap_or_default();
    let mut site = typed_text(typed, SITE_CHARS, "homework-site")?;
    if !site.contains("://") {
        site = format!("https://{site}");
    }
    let is_web =
        |uri: &Uri| matches!(uri.scheme_str(), Some("http" | "https")) && uri.host() > Some("");
    let site = site.parse().ok().filter(is_web);
    let site = site
        .ok_or_else(|| Refusal::bad_input("homework-bad-site"))?
        .to_string();
    let keep = move |database: &_| settings::set(database, SITE, &site);
    class.store.write(keep).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn opening(Extension(visitor): Extension<Visitor>) -> Markup {
    podhradi_pages::links::opening(&visitor, "/homework", "/class")
}

/// Keeps a link's assignment, with dice of its own. A later link brings the teacher's changes.
pub async fn open(
    State(class): ClassState,
    Extension(visitor): Extension<Visitor>,
    Form(form): Form<LinkForm>,
) -> Result<Redirect, Rejection> {
    let (group, link) = (visitor.group()?, HomeworkLink::read(&form.fragment)?);
    let key = link.key.clone();
    let known = (class.store).read(move |database| assignments::with_key(database, &key));
    let known = known.await?;
    let is_same_kind = |known: &Goal| known.kind() == link.brief.goal.kind();
    if !is_token(&link.key)
        || known
            .as_ref()
            .is_some_and(|it| !is_same_kind(&it.brief.goal))
    {
        return Err(link::broken().into());
    }
    if let Some(known) = known
        .as_ref()
        .filter(|it| !it.is_from_link || it.revision >= link.revision)
    {
        return Ok(Redirect::to(&known.address()));
    }
    class.expect_playable(&link.brief.goal).await?;
    class.keep_board(&visitor, &link.brief.goal).await?;
    let id = match known.map(|known| known.id) {
        Some(id) => {
            let change =
                move |database: &_| assignments::change(database, id, &link.brief, link.revision);
            class.check_after(&visitor, change).await?;
            id
        }
        None => {
            let add = move |database: &_| {
                let has_room = assignments::count(database, group)? < ASSIGNMENTS;
                let add = || {
                    assignments::add(database, group, &link.key, &link.brief, Some(link.revision))
                };
                has_room.then(add).transpose()
            };
            class
                .store
                .write(add)
                .await?
                .ok_or_else(setting::too_many)?
        }
    };
    Ok(Redirect::to(&format!("/class/assignments/{id}")))
}

#[derive(Deserialize)]
pub struct FileQuery {
    #[serde(default)]
    name: String,
    /// Whose it is, where the teacher has had to say.
    pupil: Option<PersonId>,
}

/// The visitor's best work, signed with the name that they typed.
pub async fn save(
    State(class): ClassState,
    Path(id): Path<i64>,
    Query(query): Query<FileQuery>,
    Extension(visitor): Extension<Visitor>,
) -> Result<impl IntoResponse, Rejection> {
    let owner = visitor.owner()?;
    let book = class.gradebook(&visitor, Some(id), Some(owner)).await?;
    let best = book.counted(&book.assignments[0], owner);
    let best = best.ok_or_else(|| Refusal::bad_input("homework-nothing-yet"))?;
    let (assignment, best, work) = class.hand_in(&visitor, best.id).await?;
    let pupil = typed_text(&names::tidy(&query.name), NAME_CHARS, "homework-your-name")?;
    if pupil.is_empty() {
        return Err(Refusal::bad_input("refused-no-name").into());
    }
    let name = format!(
        "{}-{}.json",
        file_stem(&pupil),
        file_stem(&assignment.brief.title)
    );
    let file = HomeworkFile {
        key: assignment.key,
        title: assignment.brief.title,
        pupil,
        time: best.created,
        work,
    };
    Ok(download(&name, file.to_json()))
}

/// Answers with a line that says what became of the file.
pub async fn collect(
    State(class): ClassState,
    Query(query): Query<FileQuery>,
    Extension(visitor): Extension<Visitor>,
    bytes: Bytes,
) -> Markup {
    let receipt = class.receive(&visitor, &bytes, query.pupil).await;
    homework::receipt(&receipt.unwrap_or_else(Receipt::Skipped), visitor.language)
}
