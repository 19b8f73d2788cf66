//! Above a workshop's tabs: the pupil's assignment and the teacher's comment. And the teacher's
//! visit to a pupil's code, which is that workshop with nothing saved.

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::{Extension, Form};
use podhradi_ludo::Ludo;
use podhradi_model::class::limits::COMMENT_CHARS;
use podhradi_model::class::{Code, Goal, Subject, typed_text};
use podhradi_model::{PersonId, Refusal, Visitor};
use podhradi_pages::class::notes::{Notes, Visit};
use serde::Deserialize;

use super::workshop::WorkshopQuery;
use super::{Class, ClassState};
use crate::rejection::Rejection;
use crate::store::class::{bots, tries};

impl Class {
    pub(super) async fn notes(
        &self,
        visitor: &Visitor,
        subject: Subject,
    ) -> Result<Notes, Refusal> {
        let owner = visitor.owner()?;
        let comment = move |database: &_| tries::comment(database, owner, subject);
        Ok(Notes {
            subject,
            owner,
            book: self.gradebook(visitor, None, Some(owner)).await?,
            boards: self.boards::<Ludo>(visitor).await?,
            comment: self.store.read(comment).await?,
        })
    }

    /// Where no Try has failed, it is to the pupil's draft.
    pub(super) async fn visit(
        &self,
        visitor: &Visitor,
        subject: Subject,
        pupil: PersonId,
        choice: &WorkshopQuery,
    ) -> Result<(Visit, Code), Refusal> {
        if !visitor.is_host {
            return Err(Refusal::host_only());
        }
        let read = move |database: &_| {
            Ok((
                tries::last_failed(database, pupil, subject)?,
                bots::draft(database, pupil, subject.name(), None)?,
                tries::comment(database, pupil, subject)?,
            ))
        };
        let (failed, draft, comment) = self.store.read(read).await?;
        let mut visit = Visit {
            pupil: self.pupil(visitor, pupil)?,
            failed: None,
            setting: None,
            comment,
        };
        let code = match (choice.hand_in, failed.filter(|_| !choice.draft)) {
            (Some(id), _) => {
                let (assignment, hand_in, work) = self.hand_in(visitor, id).await?;
                if let Goal::Bot {
                    rules, opponent, ..
                } = assignment.brief.goal
                {
                    visit.setting = Some((rules.text, opponent));
                }
                work.code().filter(|_| hand_in.owner == pupil)
            }
            (None, Some((failed, code))) => {
                (visit.setting, visit.failed) = (failed.error.setting.clone(), Some(failed));
                Some(code)
            }
            (None, None) => draft.map(|draft| draft.0),
        };
        Ok((visit, code.ok_or_else(Refusal::not_found)?))
    }
}

#[derive(Deserialize)]
pub struct CommentForm {
    #[serde(default)]
    comment: String,
}

/// The teacher writes it. A pupil can only clear their own.
pub async fn comment(
    State(class): ClassState,
    Path((pupil, subject)): Path<(PersonId, String)>,
    Extension(visitor): Extension<Visitor>,
    Form(form): Form<CommentForm>,
) -> Result<StatusCode, Rejection> {
    let subject: Subject = subject.parse().map_err(|_| Refusal::not_found())?;
    let pupil = class.pupil(&visitor, pupil)?.id;
    let comment = typed_text(&form.comment, COMMENT_CHARS, "assignment-comment")?;
    if !(visitor.is_host || comment.is_empty()) {
        return Err(Refusal::host_only().into());
    }
    let write = move |database: &_| tries::set_comment(database, pupil, subject, &comment);
    class.store.write(write).await?;
    Ok(StatusCode::NO_CONTENT)
}
