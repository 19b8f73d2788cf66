//! All pupils by all assignments, on a page and for a spreadsheet.

use maud::{Markup, html};
use podhradi_model::class::{Assignment, Status};
use podhradi_model::{Language, Person, Visitor};

use super::register::{self, Register, review_address};
use super::{deadline, goal, homework, result, status_title};
use crate::art::{icon, picture};
use crate::class::link;
use crate::person::PersonExt;
use crate::spreadsheet::{self, as_text};

pub fn page(visitor: &Visitor, register: &Register) -> Markup {
    let language = visitor.language;
    let (title, is_empty) = (
        t!(language, "assignment-all"),
        register.book.set_here().next().is_none(),
    );
    let other = language.other().code();
    crate::class::page(visitor, &title).scripts(&["follow-page", "class/collecting"]).body(html! {
        div.class-page data-follows="/class/assignments/live" {
            header.class-head {
                (picture("class-ready"))
                div { h1 { (title) } p { (t!(language, "assignment-all-how")) } }
                a.button.primary href="/class/assignments/new" { (icon("plus")) (t!(language, "assignment-new")) }
            }
            section.card.stack {
                (live(register, language))
                @if !is_empty { div.row.wraps {
                    (link("/class/assignments/marks.csv", "save", &t!(language, "assignment-export")))
                    a.button.quiet href={ "/class/assignments/marks.csv?excel=" (other) } { (t!(language, "assignment-export-other")) }
                } }
            }
            @if !is_empty { section.card.stack { h2 { (t!(language, "homework-collect")) } (homework::drop_zone(language)) } }
        }
    })
}

fn met(register: &Register, pupil: &Person) -> usize {
    let is_met = |it: &&Assignment| register.book.status(it, pupil.id) == Status::Met;
    register.book.set_here().filter(is_met).count()
}

/// The part that changes.
pub fn live(register: &Register, language: Language) -> Markup {
    let (book, title) = (&register.book, t!(language, "assignment-marks"));
    html! {
        div #marks .sideways tabindex="0" role="group" aria-label=(title) {
            @if book.set_here().next().is_none() { p.empty { (t!(language, "assignment-none")) } } @else {
                table.register.marks {
                    thead { tr {
                        th scope="col" { (t!(language, "class-pupil")) }
                        th.figure scope="col" { (t!(language, "assignment-met-count")) }
                        @for assignment in book.set_here() {
                            th scope="col" { a href={ (assignment.address()) "/marks" } title=(deadline(&assignment.brief, book, language)) { (assignment.brief.title) } }
                        }
                    } }
                    tbody { @for pupil in &register.pupils { tr {
                        th scope="row" { a href={ "/class/pupils/" (pupil.id.0) } { (pupil.badge(language)) } }
                        td.figure { (met(register, pupil)) }
                        @for assignment in book.set_here() {
                            @let counted = book.counted(assignment, pupil.id);
                            td { a href=(review_address(assignment, pupil)) {
                                (result(&assignment.brief, counted, language))
                                (register.copy_flag(assignment, counted, language))
                                (register::teachers_mark(book.of(assignment, pupil.id), language))
                            } }
                        }
                    } } }
                }
            }
        }
    }
}

/// A pupil's result, score and mark. Only whole numbers, which every spreadsheet reads alike.
fn cells(
    register: &Register,
    assignment: &Assignment,
    pupil: &Person,
    language: Language,
) -> [String; 3] {
    let (brief, progress) = (&assignment.brief, register.book.of(assignment, pupil.id));
    let counted = brief.counted(progress);
    let mut result = status_title(brief.status(counted), language);
    if counted.is_some_and(|it| brief.is_late(it.created)) {
        result = format!("{result}, {}", t!(language, "status-late"));
    }
    let check = counted.and_then(|it| it.check.as_ref());
    let check = check.filter(|check| goal::score(&brief.goal, check, language).is_some());
    let score = check.map(|check| brief.goal.score(check).to_string());
    // A mark such as 1-2 or 7/10 would become a date.
    let is_plain = progress.mark.chars().all(|it| it.is_ascii_digit());
    let mark = if is_plain {
        progress.mark.clone()
    } else {
        as_text(progress.mark.clone())
    };
    [result, score.unwrap_or_default(), mark]
}

/// Worded in `language`, for a spreadsheet program that is set to `excel`.
pub fn csv(register: &Register, language: Language, excel: Language) -> Vec<u8> {
    let assignments = register.book.set_here();
    let heads = assignments.clone().flat_map(|assignment| {
        let (title, goal) = (assignment.brief.title.as_str(), &assignment.brief.goal);
        ["sheet-result", "sheet-score", "sheet-mark"].map(|key| {
            t!(
                language,
                key,
                title = title,
                kind = goal.kind(),
                most = goal.target()
            )
        })
    });
    let first = ["class-pupil", "assignment-met-count"].map(|key| t!(language, key));
    let rows = register.pupils.iter().map(|pupil| {
        let cells = assignments
            .clone()
            .flat_map(|it| cells(register, it, pupil, language));
        [
            as_text(pupil.name.clone()),
            met(register, pupil).to_string(),
        ]
        .into_iter()
        .chain(cells)
        .collect()
    });
    let heads = first.into_iter().chain(heads).collect();
    spreadsheet::csv([heads].into_iter().chain(rows), excel)
}
