//! Assignments on the class's first page. Where none has been set, there is no word of them.

use maud::{Markup, html};
use podhradi_model::class::{Assignment, Gradebook, Status};
use podhradi_model::{Language, Person, PersonId, Visitor};

use super::{cover, deadline, kind_title, register, result};
use crate::class::hub::Overview;
use crate::class::link;

const ON_THE_DESK: usize = 4;

/// A pupil's, those still to do first. The host has only those that came in a link.
pub fn own(visitor: &Visitor, overview: &Overview) -> Markup {
    let (book, language) = (&overview.gradebook, visitor.language);
    let owner = visitor.owner().unwrap_or(PersonId::HOST);
    let is_theirs = |it: &&Assignment| owner != PersonId::HOST || it.is_from_link;
    let mut own: Vec<_> = book.assignments.iter().filter(is_theirs).collect();
    own.sort_by_key(|it| match book.status(it, owner) {
        Status::Met => (true, -it.id),
        _ => (false, it.brief.deadline.unwrap_or(i64::MAX)),
    });
    html! {
        section #own-assignments .card.stack hidden[own.is_empty()] { @if !own.is_empty() {
            div.row.spread.wraps {
                h2 { (t!(language, "assignment-yours")) }
                (link(&format!("/class/pupils/{}/code.zip", owner.0), "save", &t!(language, "assignment-download-own")))
            }
            ul.assignments { @for assignment in own {
                (line(book, assignment, &assignment.address(), standing(book, assignment, owner, language), language))
            } }
        } }
    }
}

fn line(
    book: &Gradebook,
    assignment: &Assignment,
    address: &str,
    end: Markup,
    language: Language,
) -> Markup {
    let brief = &assignment.brief;
    html! { li { a href=(address) {
        (cover(&brief.goal))
        div { b { (brief.title) } p.aside { (kind_title(&brief.goal, language)) " · " (deadline(brief, book, language)) } }
        (end)
    } } }
}

fn standing(
    book: &Gradebook,
    assignment: &Assignment,
    pupil: PersonId,
    language: Language,
) -> Markup {
    let (counted, progress) = (book.counted(assignment, pupil), book.of(assignment, pupil));
    html! { div.standing { (result(&assignment.brief, counted, language)) " " (register::mark(progress, language)) } }
}

/// For the teacher.
pub fn of_pupil(book: &Gradebook, pupil: &Person, language: Language) -> Markup {
    html! { @if book.set_here().next().is_some() {
        section.card.stack {
            h2 { (t!(language, "assignment-all")) }
            ul.assignments { @for assignment in book.set_here() {
                (line(book, assignment, &register::review_address(assignment, pupil), standing(book, assignment, pupil.id, language), language))
            } }
        }
    } }
}

/// The teacher's latest.
pub fn latest(overview: &Overview, language: Language) -> Markup {
    let book = &overview.gradebook;
    let latest: Vec<_> = book.set_here().rev().take(ON_THE_DESK).collect();
    let pupils = overview
        .people
        .iter()
        .filter(|person| person.id != PersonId::HOST);
    html! {
        section #latest-assignments .card.stack hidden[latest.is_empty()] { @if !latest.is_empty() {
            div.row.wraps {
                h2.grows { (t!(language, "assignment-all")) }
                (link("/class/assignments", "chart", &t!(language, "assignment-marks")))
                (link("/class/assignments/new", "plus", &t!(language, "assignment-new")))
            }
            ul.assignments { @for assignment in latest {
                @let tally = register::tally(book, assignment, pupils.clone(), language);
                (line(book, assignment, &format!("{}/marks", assignment.address()), tally, language))
            } }
        } }
    }
}
