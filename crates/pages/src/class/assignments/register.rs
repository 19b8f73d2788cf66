//! All pupils' work on assignments, as the teacher sees it.

use std::collections::HashSet;

use maud::{Markup, html};
use podhradi_model::class::{Assignment, Gradebook, HandIn, Progress, Status, Work};
use podhradi_model::{Language, Person};

use crate::art::icon;
use crate::language::figures::list;

pub struct Register {
    pub book: Gradebook,
    /// By name.
    pub pupils: Vec<Person>,
    /// The fingerprints of the code, mazes and boards that come with the program.
    pub ours: &'static HashSet<i64>,
}

impl Register {
    /// Says whose work the hand-in is the same as, if anybody's.
    fn likeness(
        &self,
        assignment: &Assignment,
        hand_in: &HandIn,
        language: Language,
    ) -> Option<String> {
        if self.ours.contains(&hand_in.fingerprint) {
            let is_code = assignment.brief.goal.subject().is_some();
            return Some(t!(
                language,
                if is_code {
                    "copy-of-tutorial"
                } else {
                    "copy-of-example"
                }
            ));
        }
        let has_it = |pupil: &&Person| {
            let mut own = self.book.of(assignment, pupil.id).hand_ins.iter();
            pupil.id != hand_in.owner && own.any(|it| it.fingerprint == hand_in.fingerprint)
        };
        let names: Vec<_> = self
            .pupils
            .iter()
            .filter(has_it)
            .map(|pupil| pupil.name.as_str())
            .collect();
        (!names.is_empty()).then(|| {
            t!(
                language,
                "copy-of-classmate",
                names = list(&names, language)
            )
        })
    }

    pub(super) fn copy_flag(
        &self,
        assignment: &Assignment,
        hand_in: Option<&HandIn>,
        language: Language,
    ) -> Markup {
        if hand_in.is_some_and(|hand_in| hand_in.fingerprint == Work::OF_CARDS) {
            return html! { " " span.tag { (t!(language, "cards-name")) } };
        }
        let likeness = hand_in.and_then(|hand_in| self.likeness(assignment, hand_in, language));
        html! { @if let Some(text) = likeness { span.copy-flag title=(text) { (icon("copy")) span { (text) } } } }
    }
}

pub(super) fn review_address(assignment: &Assignment, pupil: &Person) -> String {
    format!("{}/pupils/{}", assignment.address(), pupil.id.0)
}

/// The mark, or a sign of a comment with no mark.
pub(super) fn mark(progress: &Progress, language: Language) -> Markup {
    html! {
        @if !progress.mark.is_empty() { b.grade { (progress.mark) } }
        @else if progress.is_marked() { span role="img" aria-label=(t!(language, "assignment-comment")) title=(progress.comment) { (icon("pencil")) } }
    }
}

/// The same for the teacher, who also learns of work that came after it.
pub(super) fn teachers_mark(progress: &Progress, language: Language) -> Markup {
    html! {
        (mark(progress, language))
        @if progress.has_work_since_the_mark() { " " span.tag.notable title=(t!(language, "assignment-since-mark")) { (t!(language, "assignment-new-work")) } }
    }
}

/// How much of the class has met the goal, and how much has handed in.
pub(super) fn tally<'a>(
    book: &Gradebook,
    assignment: &Assignment,
    pupils: impl Iterator<Item = &'a Person>,
    language: Language,
) -> Markup {
    let statuses: Vec<_> = pupils
        .map(|pupil| book.status(assignment, pupil.id))
        .collect();
    let count = |status| statuses.iter().filter(|&&it| it == status).count();
    let (all, met) = (statuses.len(), count(Status::Met));
    let handed = all - count(Status::Missing);
    let width = |part: usize| format!("{}%", 100 * part / all.max(1));
    html! {
        div.class-tally {
            svg aria-hidden="true" { rect.handed width=(width(handed)) height="100%" {} rect.met width=(width(met)) height="100%" {} }
            p.aside { (t!(language, "assignment-tally", met = met, handed = handed, all = all)) }
        }
    }
}
